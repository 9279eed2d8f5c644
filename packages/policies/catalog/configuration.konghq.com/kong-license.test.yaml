apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: applied
    object:
      apiVersion: configuration.konghq.com/v1alpha1
      kind: KongLicense
      status: {controllers: [{conditions: [{type: Programmed, status: "True"}]}]}
    expect: {status: Ready, rule: programmed}
  - name: pending
    object:
      apiVersion: configuration.konghq.com/v1alpha1
      kind: KongLicense
      status: {controllers: [{conditions: [{type: Programmed, status: Unknown, reason: Pending}]}]}
    expect: {status: Progressing, rule: pending}
