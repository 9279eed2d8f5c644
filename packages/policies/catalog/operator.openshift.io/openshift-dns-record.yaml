apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openshift-dns-record
spec:
  description: A DNSRecord is ready once it is published in every zone, unless it is not managed.
  sources:
    - https://github.com/openshift/api/blob/HEAD/operatoringress/v1/types.go
  match:
    - {group: ingress.operator.openshift.io, kind: DNSRecord}
  variables:
    zones: status.?zones.orValue([])
  rules:
    - name: unmanaged
      when: spec.?dnsManagementPolicy.orValue('') == 'Unmanaged'
      status: Ready
      message: The record is left to another system to publish
    - name: publish-failed
      when: variables.zones.exists(zone, isFalse(zone, 'Published'))
      status: Degraded
    - name: published
      when: size(variables.zones) > 0 && variables.zones.all(zone, isTrue(zone, 'Published'))
      status: Ready
    - name: publishing
      status: Progressing
      message: The record has not been published yet
