apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: finished
    object:
      apiVersion: k6.io/v1alpha1
      kind: TestRun
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {stage: finished}
    expect: {status: Ready, rule: finished}
  - name: the script could not start
    object:
      apiVersion: k6.io/v1alpha1
      kind: TestRun
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {stage: error}
    expect: {status: Failed, rule: error}
  - name: started
    object: {apiVersion: k6.io/v1alpha1, kind: TestRun, status: {stage: started}}
    expect: {status: Progressing, rule: running}
