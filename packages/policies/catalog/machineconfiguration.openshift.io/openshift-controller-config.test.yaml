apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: rendered
    object:
      apiVersion: machineconfiguration.openshift.io/v1
      kind: ControllerConfig
      status:
        conditions:
          - {type: TemplateControllerCompleted, status: "True"}
          - {type: TemplateControllerFailing, status: "False"}
    expect: {status: Ready, rule: rendered}
  - name: failing
    object:
      apiVersion: machineconfiguration.openshift.io/v1
      kind: ControllerConfig
      status:
        conditions:
          - {type: TemplateControllerCompleted, status: "False"}
          - {type: TemplateControllerFailing, status: "True"}
    expect: {status: Degraded, rule: failing}
  - name: rendering
    object:
      apiVersion: machineconfiguration.openshift.io/v1
      kind: ControllerConfig
      status: {conditions: [{type: TemplateControllerRunning, status: "True"}]}
    expect: {status: Progressing, rule: rendering}
