apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: valid
    object: {apiVersion: anywhere.eks.amazonaws.com/v1alpha1, kind: VSphereDatacenterConfig, status: {specValid: true}}
    expect: {status: Ready, rule: valid}
  - name: invalid
    object:
      apiVersion: anywhere.eks.amazonaws.com/v1alpha1
      kind: SnowMachineConfig
      status: {specValid: false, failureMessage: no such image}
    expect: {status: Degraded, rule: invalid}
  - name: new
    object: {apiVersion: anywhere.eks.amazonaws.com/v1alpha1, kind: VSphereDatacenterConfig, status: {}}
    expect: {status: Progressing, rule: validating}
