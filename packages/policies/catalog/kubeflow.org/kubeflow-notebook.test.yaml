apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: running
    object:
      apiVersion: kubeflow.org/v1
      kind: Notebook
      status: {readyReplicas: 1, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Ready, rule: ready}
  - name: stopped
    object:
      apiVersion: kubeflow.org/v1
      kind: Notebook
      metadata: {annotations: {kubeflow-resource-stopped: '2026-01-01T00:00:00Z'}}
      status: {readyReplicas: 0}
    expect: {status: Suspended, rule: stopped}
  - name: no such image
    object:
      apiVersion: kubeflow.org/v1
      kind: Notebook
      status: {containerState: {waiting: {reason: ImagePullBackOff}}}
    expect: {status: Degraded, rule: cannot-start, reason: ImagePullBackOff}
  - name: starting
    object:
      apiVersion: kubeflow.org/v1
      kind: Notebook
      status: {readyReplicas: 0, containerState: {waiting: {reason: PodInitializing}}}
    expect: {status: Progressing, rule: starting}
