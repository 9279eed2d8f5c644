apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: nginx-dns-endpoint
spec:
  description: NGINX's copy of the DNSEndpoint kind is ready once ExternalDNS has read it.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/externaldns.nginx.org
  match:
    - {group: externaldns.nginx.org, kind: DNSEndpoint}
  extends: observed-generation
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
