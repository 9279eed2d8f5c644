apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: room for a disruption
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      status: {observedGeneration: 1, currentHealthy: 3, desiredHealthy: 2, expectedPods: 3, disruptionsAllowed: 1}
    expect: {status: Ready, rule: satisfied, message: "1 may be disrupted"}
  - name: satisfied, with no room
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      status:
        observedGeneration: 1
        currentHealthy: 1
        desiredHealthy: 1
        expectedPods: 1
        disruptionsAllowed: 0
        conditions: [{type: DisruptionAllowed, status: "False", reason: InsufficientPods}]
    expect: {status: Ready, rule: satisfied, message: no disruptions are allowed}
  - name: its Pods are starting
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      status: {observedGeneration: 1, currentHealthy: 0, desiredHealthy: 1, expectedPods: 2, disruptionsAllowed: 0}
    expect: {status: Progressing, rule: insufficient-pods, message: "0 healthy, 1 needed"}
  - name: it selects nothing
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      status: {observedGeneration: 1, currentHealthy: 0, desiredHealthy: 1, expectedPods: 0, disruptionsAllowed: 0}
    expect: {status: Progressing, rule: insufficient-pods, message: selects no Pods}
  - name: as the API server creates it
    object: {apiVersion: policy/v1, kind: PodDisruptionBudget, status: {currentHealthy: 0, desiredHealthy: 0}}
    expect: {status: Progressing, rule: not-observed}
  - name: the controller cannot count
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      status: {conditions: [{type: DisruptionAllowed, status: "False", reason: SyncFailed}]}
    expect: {status: Degraded, rule: sync-failed, reason: SyncFailed}
  - name: its sync fails after an edit
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: keep, generation: 2}
      status:
        observedGeneration: 1
        conditions:
          - {type: DisruptionAllowed, status: "False", reason: SyncFailed, observedGeneration: 1}
    expect: {status: Degraded, rule: sync-failed}
  - name: it is satisfied only for an earlier generation
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: keep, generation: 2}
      status: {observedGeneration: 1, currentHealthy: 1}
    expect: {status: Progressing, reason: Stale}
  - name: it is satisfied because it selects nothing
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      status: {observedGeneration: 1, expectedPods: 0}
      metadata: {name: keep}
    expect: {status: Ready, warnings: [no-pods]}
