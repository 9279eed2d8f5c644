apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: read
    object: {apiVersion: externaldns.nginx.org/v1, kind: DNSEndpoint, status: {observedGeneration: 1}}
    expect: {status: Ready, rule: observed}
