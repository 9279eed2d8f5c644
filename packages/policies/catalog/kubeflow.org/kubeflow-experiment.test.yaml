apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: succeeded
    object:
      apiVersion: kubeflow.org/v1beta1
      kind: Experiment
      status: {conditions: [{type: Running, status: "False"}, {type: Succeeded, status: "True"}]}
    expect: {status: Ready, rule: succeeded}
  - name: too many trials failed
    object:
      apiVersion: kubeflow.org/v1beta1
      kind: Experiment
      status: {conditions: [{type: Running, status: "False"}, {type: Failed, status: "True"}]}
    expect: {status: Failed, rule: failed}
  - name: running
    object:
      apiVersion: kubeflow.org/v1beta1
      kind: Experiment
      status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "True"}]}
    expect: {status: Progressing, rule: running}
