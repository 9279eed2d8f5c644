apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: failed
    object:
      apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {conditions: [{type: Created, status: "True"}, {type: Failed, status: "True"}]}
    expect: {status: Failed, rule: failed}
  - name: succeeded
    object:
      apiVersion: kubeflow.org/v1
      kind: TFJob
      status:
        conditions:
          - {type: Created, status: "True"}
          - {type: Running, status: "False"}
          - {type: Succeeded, status: "True"}
    expect: {status: Ready, rule: succeeded}
  - name: complete
    object:
      apiVersion: trainer.kubeflow.org/v1alpha1
      kind: TrainJob
      status: {conditions: [{type: Complete, status: "True"}]}
    expect: {status: Ready, rule: succeeded}
  - name: suspended
    object:
      apiVersion: kubeflow.org/v1
      kind: MPIJob
      spec: {runPolicy: {suspend: true}}
      status: {conditions: [{type: Suspended, status: "True"}]}
    expect: {status: Suspended, rule: suspended}
  - name: a replica failed
    object: {apiVersion: kubeflow.org/v1, kind: PyTorchJob, status: {conditions: [{type: Restarting, status: "True"}]}}
    expect: {status: Degraded, rule: restarting}
  - name: running
    object:
      apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "True"}]}
    expect: {status: Progressing, rule: running}
