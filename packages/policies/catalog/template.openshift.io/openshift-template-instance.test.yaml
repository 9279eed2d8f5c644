apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready
    object:
      apiVersion: template.openshift.io/v1
      kind: TemplateInstance
      status: {conditions: [{type: Ready, status: "True"}]}
    expect: {status: Ready, rule: ready}
  - name: failed
    object:
      apiVersion: template.openshift.io/v1
      kind: TemplateInstance
      status: {conditions: [{type: Ready, status: "False"}, {type: InstantiateFailure, status: "True", reason: Failed}]}
    expect: {status: Failed, rule: failed}
