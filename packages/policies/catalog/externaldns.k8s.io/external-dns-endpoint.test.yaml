apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: read
    object:
      apiVersion: externaldns.k8s.io/v1alpha1
      kind: DNSEndpoint
      metadata: {generation: 2}
      status: {observedGeneration: 2}
    expect: {status: Ready, rule: observed}
  - name: not read yet
    object: {apiVersion: externaldns.k8s.io/v1alpha1, kind: DNSEndpoint, metadata: {generation: 1}}
    expect: {status: Progressing, rule: unobserved}
