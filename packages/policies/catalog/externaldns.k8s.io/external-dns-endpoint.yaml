apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: external-dns-endpoint
spec:
  description: >-
    A DNSEndpoint is ready once ExternalDNS has read it. It does not report whether the provider took the records.
  sources:
    - https://github.com/kubernetes-sigs/external-dns/blob/HEAD/source/crd.go
  match:
    - {group: externaldns.k8s.io, kind: DNSEndpoint}
  extends: observed-generation
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
