apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: rolled out
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: CloneSet
      spec: {replicas: 2}
      status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 2}
    expect: {status: Ready, rule: available, message: "2 of 2 Pods are updated and 2 available"}
  - name: scaled to zero, but not seen yet
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: CloneSet
      spec: {replicas: 0}
    expect: {status: Progressing, rule: not-observed}
  - name: a surplus Pod remains
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: CloneSet
      spec: {replicas: 2}
      status: {observedGeneration: 1, replicas: 3, updatedReplicas: 2, availableReplicas: 3}
    expect: {status: Progressing, rule: rolling-out}
  - name: paused
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: CloneSet
      spec: {updateStrategy: {paused: true}}
      status: {observedGeneration: 1}
    expect: {status: Suspended, rule: paused}
  - name: over quota
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: CloneSet
      status: {observedGeneration: 1, conditions: [{type: FailedScale, status: "True", message: quota exceeded}]}
    expect: {status: Degraded, rule: pods-refused, message: "quota exceeded"}
  - name: at a percentage partition
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: CloneSet
      spec: {replicas: 5, updateStrategy: {partition: 50%}}
      status: {observedGeneration: 1, replicas: 5, updatedReplicas: 2, availableReplicas: 5}
    expect: {status: Suspended, rule: partitioned}
  - name: short of a percentage partition
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: CloneSet
      spec: {replicas: 5, updateStrategy: {partition: 50%}}
      status: {observedGeneration: 1, replicas: 5, updatedReplicas: 1, availableReplicas: 5}
    expect: {status: Progressing, rule: rolling-out}
  - name: a partition does not hold back a first install
    object:
      apiVersion: apps.kruise.io/v1beta1
      kind: StatefulSet
      spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}}
      status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, availableReplicas: 3}
    expect: {status: Ready, rule: available}
  - name: still being created under a partition
    object:
      apiVersion: apps.kruise.io/v1beta1
      kind: StatefulSet
      spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}}
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1}
    expect: {status: Progressing, rule: rolling-out}
  - name: updated only on deletion
    object:
      apiVersion: apps.kruise.io/v1beta1
      kind: StatefulSet
      spec: {updateStrategy: {type: OnDelete}}
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 0, availableReplicas: 1}
    expect: {status: Ready, rule: available}
  - name: on every node
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: DaemonSet
      status: {observedGeneration: 1, desiredNumberScheduled: 3, currentNumberScheduled: 3, updatedNumberScheduled: 3, numberAvailable: 3}
    expect: {status: Ready, rule: available}
  - name: its Pods are starting
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: DaemonSet
      status: {observedGeneration: 1, desiredNumberScheduled: 3, currentNumberScheduled: 3, updatedNumberScheduled: 3}
    expect: {status: Progressing, rule: rolling-out}
  - name: no node is eligible
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: DaemonSet
      status: {observedGeneration: 1, desiredNumberScheduled: 0, currentNumberScheduled: 0}
    expect: {status: Ready, rule: available}
  - name: ready but not available for long enough
    object:
      apiVersion: game.kruise.io/v1alpha1
      kind: GameServerSet
      spec: {replicas: 2}
      status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 1}
    expect: {status: Progressing, rule: rolling-out}
  - name: past its progress deadline
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: CloneSet
      spec: {replicas: 2, progressDeadlineSeconds: 60}
      status:
        observedGeneration: 1
        replicas: 2
        updatedReplicas: 1
        availableReplicas: 1
        conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]
    expect: {status: Degraded, rule: timed-out, reason: ProgressDeadlineExceeded}
  - name: its Pod has yet to prove itself
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: CloneSet
      metadata: {name: web}
      spec: {selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-1, labels: {app: web}, ownerReferences: [{name: web}]}
        spec: {containers: [{name: app}]}
        status:
          phase: Running
          conditions: [{type: Ready, status: "True"}]
          containerStatuses: [{name: app, ready: true, state: {running: {startedAt: "2026-01-01T00:00:00Z"}}}]
    expect: {status: Ready, provisional: true}
