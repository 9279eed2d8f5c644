apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: running
    object:
      apiVersion: build.openshift.io/v1
      kind: Build
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status:
        phase: Running
        conditions: [{type: New, status: "False"}, {type: Pending, status: "False"}, {type: Running, status: "True"}]
    expect: {status: Progressing, rule: building}
  - name: complete
    object: {apiVersion: build.openshift.io/v1, kind: Build, status: {phase: Complete}}
    expect: {status: Ready, rule: complete}
  - name: the push failed
    object:
      apiVersion: build.openshift.io/v1
      kind: Build
      status: {phase: Failed, reason: PushImageToRegistryFailed, message: no access}
    expect: {status: Failed, rule: failed, message: no access}
  - name: cancelled
    object: {apiVersion: build.openshift.io/v1, kind: Build, status: {phase: Cancelled}}
    expect: {status: Failed, rule: failed, reason: Cancelled}
