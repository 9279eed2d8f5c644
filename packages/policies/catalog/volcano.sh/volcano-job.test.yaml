apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: completed
    object:
      apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {state: {phase: Completed}}
    expect: {status: Ready, rule: completed}
  - name: failed
    object:
      apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {state: {phase: Failed}}
    expect: {status: Failed, rule: failed}
  - name: terminated
    object: {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, status: {state: {phase: Terminated}}}
    expect: {status: Failed, rule: failed}
  - name: aborted
    object: {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, status: {state: {phase: Aborted}}}
    expect: {status: Suspended, rule: aborted}
  - name: running
    object: {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, status: {state: {phase: Running}}}
    expect: {status: Progressing, rule: running}
