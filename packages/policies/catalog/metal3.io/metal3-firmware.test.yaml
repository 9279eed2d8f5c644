apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: applied
    object:
      apiVersion: metal3.io/v1alpha1
      kind: HostFirmwareSettings
      status: {conditions: [{type: Valid, status: "True"}, {type: ChangeDetected, status: "False"}]}
    expect: {status: Ready, rule: applied}
  - name: changed
    object:
      apiVersion: metal3.io/v1alpha1
      kind: HostFirmwareSettings
      status: {conditions: [{type: Valid, status: "True"}, {type: ChangeDetected, status: "True"}]}
    expect: {status: Progressing, rule: applying}
  - name: invalid
    object:
      apiVersion: metal3.io/v1alpha1
      kind: HostFirmwareSettings
      status: {conditions: [{type: Valid, status: "False", reason: ConfigurationError}]}
    expect: {status: Degraded, rule: invalid}
