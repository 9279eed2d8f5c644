apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: promoted
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Rollout
      spec: {replicas: 2}
      status: {phase: Healthy, availableReplicas: 2}
    expect: {status: Ready, rule: healthy, message: "2 of 2"}
  - name: between steps
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Rollout
      spec: {replicas: 4}
      status: {phase: Progressing, updatedReplicas: 1, message: more replicas need to be updated}
    expect: {status: Progressing, rule: rolling-out, message: "1 of 4 replicas are updated; more"}
  - name: the referenced Deployment changed
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Rollout
      metadata: {annotations: {rollout.argoproj.io/workload-generation: "10"}}
      status: {phase: Healthy, workloadObservedGeneration: "9"}
    expect: {status: Progressing, rule: workload-changed}
  - name: its Service is missing
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Rollout
      status: {phase: Degraded, conditions: [{type: InvalidSpec, status: "True", reason: InvalidSpec, message: service not found}]}
    expect: {status: Degraded, rule: invalid-spec, message: "service not found"}
  - name: aborted by an analysis
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Rollout
      status: {phase: Degraded, abort: true, conditions: [{type: Progressing, status: "False", reason: RolloutAborted, message: metric failed}]}
    expect: {status: Failed, rule: gave-up, reason: RolloutAborted, message: "metric failed"}
  - name: past its deadline
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Rollout
      status: {conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}
    expect: {status: Failed, rule: gave-up}
  - name: degraded for another reason
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Rollout
      status: {phase: Degraded, message: no route}
    expect: {status: Degraded, rule: degraded, message: "no route"}
  - name: at a pause step
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Rollout
      status: {phase: Paused, pauseConditions: [{reason: CanaryPauseStep}]}
    expect: {status: Suspended, rule: paused, reason: CanaryPauseStep}
  - name: paused by its spec
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Rollout
      spec: {paused: true}
    expect: {status: Suspended, rule: paused}
  - name: over quota
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Rollout
      status: {phase: Progressing, conditions: [{type: ReplicaFailure, status: "True", reason: FailedCreate}]}
    expect: {status: Degraded, rule: pods-refused}
  - name: a stable canary without a phase
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Rollout
      status: {currentPodHash: b, stableRS: b, replicas: 1, updatedReplicas: 1, availableReplicas: 1}
    expect: {status: Ready, rule: healthy}
  - name: a canary with old Pods and no phase
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Rollout
      status: {currentPodHash: b, stableRS: b, replicas: 2, updatedReplicas: 1, availableReplicas: 2}
    expect: {status: Progressing, rule: rolling-out}
  - name: blue-green after the switch, without a phase
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Rollout
      spec: {strategy: {blueGreen: {}}}
      status: {currentPodHash: b, blueGreen: {activeSelector: b}, replicas: 2, updatedReplicas: 1, availableReplicas: 1}
    expect: {status: Ready, rule: healthy}
  - name: blue-green before the switch, without a phase
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Rollout
      spec: {strategy: {blueGreen: {}}}
      status: {currentPodHash: b, blueGreen: {activeSelector: a}, updatedReplicas: 1, availableReplicas: 1}
    expect: {status: Progressing, rule: rolling-out}
  - name: an old release has switched traffic and still runs its analysis
    object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, spec: {strategy: {blueGreen: {}}}, status: {currentPodHash: new, stableRS: old, blueGreen: {activeSelector: new}, updatedReplicas: 1, availableReplicas: 1}}
    expect: {status: Progressing, rule: rolling-out}
  - name: retried after an abort, before the controller has reacted
    object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, status: {phase: Degraded, conditions: [{type: Progressing, status: "False", reason: RolloutAborted}]}}
    expect: {status: Degraded, rule: degraded}
  - name: its Pod has yet to prove itself
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Rollout
      status: {phase: Healthy, currentPodHash: abc, stableRS: abc, replicas: 1, updatedReplicas: 1, availableReplicas: 1}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-1, labels: {rollouts-pod-template-hash: abc}}
        spec: {containers: [{name: app}]}
        status:
          phase: Running
          conditions: [{type: Ready, status: "True"}]
          containerStatuses: [{name: app, ready: true, state: {running: {startedAt: "2026-01-01T00:00:00Z"}}}]
    expect: {status: Ready, provisional: true}
  - name: it has seen its workload's generation
    object: &referring
      apiVersion: argoproj.io/v1alpha1
      kind: Rollout
      metadata: {annotations: {rollout.argoproj.io/workload-generation: "4"}}
      spec: {workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
      status: {phase: Healthy, workloadObservedGeneration: "4"}
    related: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, generation: 4}}]
    expect: {status: Ready}
  - name: its workload has changed, and its annotation has not
    object: *referring
    related: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, generation: 5}}]
    expect: {status: Progressing, rule: workload-ahead}
