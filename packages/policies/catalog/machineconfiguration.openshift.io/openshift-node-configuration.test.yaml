apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: corrected after a failure
    object:
      apiVersion: machineconfiguration.openshift.io/v1
      kind: KubeletConfig
      status: {conditions: [{type: Failure, status: "False"}, {type: Success, status: "True"}]}
    expect: {status: Ready, rule: rendered}
  - name: broken after a success
    object:
      apiVersion: machineconfiguration.openshift.io/v1
      kind: KubeletConfig
      status: {conditions: [{type: Success, status: "True"}, {type: Failure, status: "False", message: bad value}]}
    expect: {status: Degraded, rule: refused, message: bad value}
  - name: refused by a newer operator
    object:
      apiVersion: machineconfiguration.openshift.io/v1
      kind: KubeletConfig
      status: {conditions: [{type: Accepted, status: "False"}]}
    expect: {status: Degraded, rule: refused}
  - name: new
    object: {apiVersion: machineconfiguration.openshift.io/v1, kind: KubeletConfig, status: {}}
    expect: {status: Progressing, rule: rendering}
