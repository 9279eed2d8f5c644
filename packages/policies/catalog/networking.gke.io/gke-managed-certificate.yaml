apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: gke-managed-certificate
spec:
  description: A Google-managed certificate is ready once it is active for every domain in its spec.
  sources:
    - https://github.com/GoogleCloudPlatform/gke-managed-certs/blob/HEAD/pkg/config/config.go
  match:
    - {group: networking.gke.io, kind: ManagedCertificate}
  word: status.?certificateStatus
  variables:
    domains: status.?domainStatus.orValue([])
    failing: variables.domains.filter(entry, entry.?status.orValue('').startsWith('Failed')).map(entry, entry.domain + ' is ' + entry.status)
    awaited: >-
      spec.?domains.orValue([]).filter(name,
        !variables.domains.exists(entry, entry.domain == name && entry.?status.orValue('') == 'Active'))
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
  rules:
    - name: failed-permanently
      is: ProvisioningFailedPermanently
      status: Failed
      reason: ProvisioningFailedPermanently
      message: ${(['Google has stopped provisioning the certificate'] + variables.failing).join('; ')}
    - name: failing
      when: word in ['ProvisioningFailed', 'RenewalFailed'] || size(variables.failing) > 0
      status: Degraded
      message: ${(['The certificate status is ' + word] + variables.failing).join('; ')}
    - name: active
      is: Active
      when: size(variables.awaited) == 0
      status: Ready
    - name: provisioning
      status: Progressing
      message: Waiting for a certificate for ${variables.awaited.join(', ')}
