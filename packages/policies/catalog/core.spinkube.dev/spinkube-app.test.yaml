apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: rolled out
    object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, spec: {replicas: 3}, status: {readyReplicas: 3, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]}}
    expect: {status: Ready, rule: available}
  - name: autoscaled
    object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, spec: {enableAutoscaling: true}, status: {readyReplicas: 1, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]}}
    expect: {status: Ready, rule: available}
  - name: scaling up
    object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, spec: {replicas: 4}, status: {readyReplicas: 3, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]}}
    expect: {status: Progressing, rule: rolling-out}
  - name: old replicas serve during a rollout
    object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, spec: {replicas: 3}, status: {readyReplicas: 3, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: ReplicaSetUpdated}]}}
    expect: {status: Progressing, rule: rolling-out}
  - name: the first rollout
    object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, status: {conditions: [{type: Available, status: "False"}, {type: Progressing, status: "True", reason: ReplicaSetUpdated}]}}
    expect: {status: Progressing, rule: rolling-out}
  - name: past its deadline
    object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}}
    expect: {status: Degraded, rule: rollout-stuck, reason: ProgressDeadlineExceeded}
  - name: lost its replicas
    object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, status: {conditions: [{type: Available, status: "False", reason: MinimumReplicasUnavailable}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]}}
    expect: {status: Degraded, rule: unavailable}
  - name: more replicas remain than are wanted
    object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, spec: {replicas: 1}, status: {readyReplicas: 3, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]}}
    expect: {status: Progressing, rule: scaling-down}
