apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: failed
    object:
      apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      status: {conditions: [{type: Failed, status: "True", reason: ReachedMaxRestarts}]}
    expect: {status: Failed, rule: failed, reason: ReachedMaxRestarts}
  - name: completed
    object:
      apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      status: {conditions: [{type: Completed, status: "True"}]}
    expect: {status: Ready, rule: completed}
  - name: suspended
    object: {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, spec: {suspend: true}}
    expect: {status: Suspended, rule: suspended}
  - name: all its Jobs have started
    object:
      apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      status: {conditions: [{type: StartupPolicyCompleted, status: "True"}]}
    expect: {status: Progressing, rule: running}
