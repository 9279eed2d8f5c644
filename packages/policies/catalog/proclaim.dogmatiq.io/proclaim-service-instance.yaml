apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: proclaim-service-instance
spec:
  description: A DNS-SD service instance is ready once a lookup finds the records that were advertised.
  sources:
    - https://github.com/dogmatiq/proclaim/blob/HEAD/crd/advertise.go
    - https://github.com/dogmatiq/proclaim/blob/HEAD/crd/discover.go
  match:
    - {group: proclaim.dogmatiq.io, kind: DNSSDServiceInstance}
  rules:
    - name: no-provider
      when: isFalse('Adopted')
      status: Degraded
    # An error leaves its condition False or Unknown, depending on the version.
    - name: dns-error
      when: >-
        ['Advertised', 'Discoverable'].exists(name, !condition(name).stale &&
          condition(name).reason in ['AdvertiseError', 'UnadvertiseError', 'DiscoveryError', 'Error'])
      status: Degraded
    - name: discoverable
      when: isTrue('Discoverable')
      status: Ready
    - name: propagating
      status: Progressing
      reason: ${condition('Discoverable').reason}
      message: ${firstOf(condition('Discoverable').message, 'Waiting for the records to be discoverable')}
