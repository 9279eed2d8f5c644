apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object:
      apiVersion: secrets-store.csi.x-k8s.io/v1
      kind: SecretProviderClass
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {}
    expect: {status: Ready, rule: exists}
