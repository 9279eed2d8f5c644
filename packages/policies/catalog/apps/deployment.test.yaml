apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: all replicas are updated and available
    object:
      apiVersion: apps/v1
      kind: Deployment
      spec: {replicas: 2}
      status: {replicas: 2, updatedReplicas: 2, availableReplicas: 2}
    expect: {status: Ready, rule: rolled-out, message: "2 of 2 replicas are available"}
  - name: the extensions group, with the default of one replica
    object:
      apiVersion: extensions/v1beta1
      kind: Deployment
      spec: {}
      status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}
    expect: {status: Ready, rule: rolled-out}
  - name: scaled to zero
    object: {apiVersion: apps/v1, kind: Deployment, spec: {replicas: 0}, status: {observedGeneration: 1}}
    expect: {status: Ready, rule: rolled-out}
  - name: a manifest with zero replicas
    object: {apiVersion: apps/v1, kind: Deployment, spec: {replicas: 0}}
    expect: {status: Progressing, rule: not-observed}
  - name: Available is true with no ready Pod
    object:
      apiVersion: apps/v1
      kind: Deployment
      spec: {replicas: 1, strategy: {rollingUpdate: {maxUnavailable: 1}}}
      status: {replicas: 1, updatedReplicas: 1, conditions: [{type: Available, status: "True"}]}
    expect: {status: Progressing, rule: rolling-out, message: "0 of 1 replicas are available"}
  - name: only old replicas are available
    object:
      apiVersion: apps/v1
      kind: Deployment
      spec: {replicas: 2}
      status: {replicas: 3, updatedReplicas: 1, availableReplicas: 2}
    expect: {status: Progressing, rule: rolling-out, message: "1 of 2 replicas are updated"}
  - name: an old replica remains
    object:
      apiVersion: apps/v1
      kind: Deployment
      spec: {replicas: 2}
      status: {replicas: 3, updatedReplicas: 2, availableReplicas: 3}
    expect: {status: Progressing, rule: rolling-out, message: "1 more still to be removed"}
  - name: paused halfway
    object:
      apiVersion: apps/v1
      kind: Deployment
      spec: {replicas: 2, paused: true}
      status: {replicas: 3, updatedReplicas: 1, availableReplicas: 2}
    expect: {status: Suspended, rule: paused}
  - name: paused with nothing left to do
    object:
      apiVersion: apps/v1
      kind: Deployment
      spec: {replicas: 2, paused: true}
      status: {replicas: 2, updatedReplicas: 2, availableReplicas: 2}
    expect: {status: Ready, rule: rolled-out}
  - name: a quota refuses its Pods
    object:
      apiVersion: apps/v1
      kind: Deployment
      spec: {replicas: 2}
      status: {conditions: [{type: ReplicaFailure, status: "True", reason: FailedCreate, message: exceeded quota}]}
    expect: {status: Degraded, rule: cannot-create-pods, reason: FailedCreate, message: exceeded quota}
  - name: its ReplicaSet cannot be created
    object:
      apiVersion: apps/v1
      kind: Deployment
      spec: {replicas: 2}
      status: {conditions: [{type: Progressing, status: "False", reason: ReplicaSetCreateError}]}
    expect: {status: Degraded, rule: cannot-create-replica-set, reason: ReplicaSetCreateError}
  - name: the deadline has passed, judged without its Pods
    object:
      apiVersion: apps/v1
      kind: Deployment
      spec: {replicas: 2}
      status:
        replicas: 2
        updatedReplicas: 2
        conditions:
          - type: Progressing
            status: "False"
            reason: ProgressDeadlineExceeded
            message: 'ReplicaSet "web-r2" has timed out progressing.'
    expect: {status: Failed, rule: deadline-exceeded, reason: ProgressDeadlineExceeded, message: timed out}
  - name: the deadline has passed for the current revision
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop, uid: u1, annotations: {deployment.kubernetes.io/revision: "2"}}
      spec: {replicas: 2, selector: {matchLabels: {app: web}}}
      status:
        replicas: 2
        updatedReplicas: 2
        conditions:
          - type: Progressing
            status: "False"
            reason: ProgressDeadlineExceeded
            message: 'ReplicaSet "web-r2" has timed out progressing.'
    related:
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: web-r2
          namespace: shop
          uid: r2
          labels: {app: web}
          annotations: {deployment.kubernetes.io/revision: "2"}
          ownerReferences: [{name: web, uid: u1}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-a, namespace: shop, labels: {app: web}, ownerReferences: [{name: web-r2, uid: r2}]}
        status: {phase: Pending}
    expect: {status: Failed, rule: deadline-exceeded}
  - name: a rollback has left the timeout of the abandoned revision
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop, uid: u1, annotations: {deployment.kubernetes.io/revision: "2"}}
      spec: {replicas: 2, selector: {matchLabels: {app: web}}}
      status:
        replicas: 2
        updatedReplicas: 2
        conditions:
          - type: Progressing
            status: "False"
            reason: ProgressDeadlineExceeded
            message: 'ReplicaSet "web-r1" has timed out progressing.'
    related:
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: web-r2
          namespace: shop
          uid: r2
          labels: {app: web}
          annotations: {deployment.kubernetes.io/revision: "2"}
          ownerReferences: [{name: web, uid: u1}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-a, namespace: shop, labels: {app: web}, ownerReferences: [{name: web-r2, uid: r2}]}
        status: {phase: Pending}
    expect: {status: Progressing, rule: earlier-revision-timed-out}
  - name: a Pod cannot pull its image
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop, uid: u1, annotations: {deployment.kubernetes.io/revision: "2"}}
      spec: {replicas: 2, selector: {matchLabels: {app: web}}}
      status: {replicas: 2, updatedReplicas: 2}
    related:
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: web-r2
          namespace: shop
          uid: r2
          labels: {app: web}
          annotations: {deployment.kubernetes.io/revision: "2"}
          ownerReferences: [{name: web, uid: u1}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-a, namespace: shop, labels: {app: web}, ownerReferences: [{name: web-r2, uid: r2}]}
        status:
          phase: Pending
          containerStatuses: [{name: app, image: "web:2", state: {waiting: {reason: ImagePullBackOff}}}]
    expect: {status: Degraded, rule: pods-degraded, reason: ImagePullBackOff, message: "0 of 2 new Pods are ready"}
  - name: the broken Pod belongs to the previous revision
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop, uid: u1, annotations: {deployment.kubernetes.io/revision: "2"}}
      spec: {replicas: 2, selector: {matchLabels: {app: web}}}
      status: {replicas: 2, updatedReplicas: 2}
    related:
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: web-r1
          namespace: shop
          uid: r1
          labels: {app: web}
          annotations: {deployment.kubernetes.io/revision: "1"}
          ownerReferences: [{name: web, uid: u1}]
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: web-r2
          namespace: shop
          uid: r2
          labels: {app: web}
          annotations: {deployment.kubernetes.io/revision: "2"}
          ownerReferences: [{name: web, uid: u1}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-a, namespace: shop, labels: {app: web}, ownerReferences: [{name: web-r1, uid: r1}]}
        status:
          phase: Pending
          containerStatuses: [{name: app, image: "web:2", state: {waiting: {reason: ImagePullBackOff}}}]
    expect: {status: Progressing, rule: rolling-out}
  - name: the broken Pod belongs to another owner with the same labels
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop, uid: u1, annotations: {deployment.kubernetes.io/revision: "2"}}
      spec: {replicas: 2, selector: {matchLabels: {app: web}}}
      status: {replicas: 2, updatedReplicas: 2}
    related:
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: web-r2
          namespace: shop
          uid: r2
          labels: {app: web}
          annotations: {deployment.kubernetes.io/revision: "2"}
          ownerReferences: [{name: web, uid: other}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-a, namespace: shop, labels: {app: web}, ownerReferences: [{name: web-r2, uid: r2}]}
        status:
          phase: Pending
          containerStatuses: [{name: app, image: "web:2", state: {waiting: {reason: ImagePullBackOff}}}]
    expect: {status: Progressing, rule: rolling-out}
  - name: a Pod was evicted and another is unschedulable
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop, uid: u1, annotations: {deployment.kubernetes.io/revision: "2"}}
      spec: {replicas: 2, selector: {matchLabels: {app: web}}}
      status: {replicas: 2, updatedReplicas: 2}
    related:
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: web-r2
          namespace: shop
          uid: r2
          labels: {app: web}
          annotations: {deployment.kubernetes.io/revision: "2"}
          ownerReferences: [{name: web, uid: u1}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-a, namespace: shop, labels: {app: web}, ownerReferences: [{name: web-r2, uid: r2}]}
        status: {phase: Failed, reason: Evicted}
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-b, namespace: shop, labels: {app: web}, ownerReferences: [{name: web-r2, uid: r2}]}
        status: {conditions: [{type: PodScheduled, status: "False", reason: Unschedulable}]}
    expect: {status: Progressing, rule: rolling-out}
  - name: its status counts a Pod that keeps crashing
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, annotations: {deployment.kubernetes.io/revision: "2"}}
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}
    related:
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: web-b
          labels: {app: web}
          annotations: {deployment.kubernetes.io/revision: "2"}
          ownerReferences: [{name: web}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-0, ownerReferences: [{name: web-b}], labels: {app: web}}
        spec: {containers: [{name: app}], restartPolicy: Always}
        status:
          phase: Running
          conditions: [{type: Ready, status: "True"}]
          containerStatuses:
            - name: app
              ready: true
              state: {running: {startedAt: "2025-12-31T23:59:59Z"}}
              restartCount: 2
              lastState:
                terminated: {exitCode: 1, startedAt: "2025-12-31T23:59:40Z", finishedAt: "2025-12-31T23:59:40Z"}
    expect: {status: Degraded, rule: pods-crashing, reason: Restarting}
  - name: its status is behind its Pod
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, annotations: {deployment.kubernetes.io/revision: "2"}}
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}
    related:
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: web-b
          labels: {app: web}
          annotations: {deployment.kubernetes.io/revision: "2"}
          ownerReferences: [{name: web}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-0, ownerReferences: [{name: web-b}], labels: {app: web}}
        spec: {containers: [{name: app}], restartPolicy: Always}
        status: {phase: Pending}
    expect: {status: Progressing, rule: pods-ahead-of-status}
  - name: its Pod passes on what it has yet to prove
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, annotations: {deployment.kubernetes.io/revision: "2"}}
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}
    related:
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: web-b
          labels: {app: web}
          annotations: {deployment.kubernetes.io/revision: "2"}
          ownerReferences: [{name: web}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-0, ownerReferences: [{name: web-b}], labels: {app: web}}
        spec: {containers: [{name: app}], restartPolicy: Always}
        status:
          phase: Running
          conditions: [{type: Ready, status: "True"}]
          containerStatuses:
            - name: app
              ready: true
              state: {running: {startedAt: "2025-12-31T23:59:55Z"}}
              restartCount: 1
              lastState:
                terminated: {exitCode: 1, startedAt: "2025-12-31T23:59:40Z", finishedAt: "2025-12-31T23:59:42Z"}
    expect: {status: Ready, provisional: true, warnings: [recent-restart]}
  - name: its Pods may not be read
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, annotations: {deployment.kubernetes.io/revision: "2"}}
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}
    related: forbidden
    expect: {status: Ready, warnings: [not-checked]}
  - name: the new Pod cannot start, and the old one serves
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, annotations: {deployment.kubernetes.io/revision: "2"}}
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {replicas: 2, updatedReplicas: 1, availableReplicas: 1}
    related:
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: web-a
          labels: {app: web}
          annotations: {deployment.kubernetes.io/revision: "1"}
          ownerReferences: [{name: web}]
        status: {readyReplicas: 1}
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: web-b
          labels: {app: web}
          annotations: {deployment.kubernetes.io/revision: "2"}
          ownerReferences: [{name: web}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-0, ownerReferences: [{name: web-b}], labels: {app: web}}
        spec: {containers: [{name: app}], restartPolicy: Always}
        status:
          phase: Pending
          containerStatuses: [{name: app, image: web:2, state: {waiting: {reason: ImagePullBackOff}}}]
    expect:
      status: Degraded
      message: "Pod web-0: Container app (web:2): ImagePullBackOff; 0 of 1 new Pods are ready, and the old version still serves"
  - name: an old Pod holds up a Recreate
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, annotations: {deployment.kubernetes.io/revision: "2"}}
      spec:
        selector: {matchLabels: {app: web}}
        template: {spec: {containers: [{name: app}]}}
        strategy: {type: Recreate}
      status: {observedGeneration: 1}
    related:
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: web-b
          labels: {app: web}
          annotations: {deployment.kubernetes.io/revision: "2"}
          ownerReferences: [{name: web}]
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-0
          ownerReferences: [{name: web-b}]
          deletionTimestamp: "2025-12-31T23:59:00Z"
          labels: {app: web}
        spec: {containers: [{name: app}], restartPolicy: Always}
        status:
          phase: Running
          conditions: [{type: Ready, status: "True"}]
          containerStatuses: [{name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:45:00Z"}}}]
    expect: {status: Degraded, rule: old-pod-remains, message: Old Pod web-0}
  - name: the old Pod of a Recreate is within its grace period
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, annotations: {deployment.kubernetes.io/revision: "2"}}
      spec:
        selector: {matchLabels: {app: web}}
        template: {spec: {containers: [{name: app}]}}
        strategy: {type: Recreate}
      status: {observedGeneration: 1}
    related:
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: web-b
          labels: {app: web}
          annotations: {deployment.kubernetes.io/revision: "2"}
          ownerReferences: [{name: web}]
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-0
          ownerReferences: [{name: web-b}]
          deletionTimestamp: "2026-01-01T00:00:20Z"
          labels: {app: web}
        spec: {containers: [{name: app}], restartPolicy: Always}
        status:
          phase: Running
          conditions: [{type: Ready, status: "True"}]
          containerStatuses: [{name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:45:00Z"}}}]
    expect: {status: Progressing, message: Old Pod web-0}
  - name: the ReplicaSets have yet to show a rollback
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, annotations: {deployment.kubernetes.io/revision: "2"}}
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status:
        replicas: 1
        updatedReplicas: 1
        availableReplicas: 0
        conditions:
          - type: Progressing
            status: "False"
            reason: ProgressDeadlineExceeded
            message: ReplicaSet "web-b" has timed out progressing.
    related:
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: web-b
          labels: {app: web}
          annotations: {deployment.kubernetes.io/revision: "1"}
          ownerReferences: [{name: web}]
    expect: {status: Progressing, rule: earlier-revision-timed-out}
  - name: a file has a null selector
    object:
      apiVersion: apps/v1
      kind: Deployment
      spec: {selector: null}
      status: {replicas: 1, updatedReplicas: 1, availableReplicas: 0}
      metadata: {name: web}
    related: []
    expect: {status: Progressing}
  - name: it counts an unprobed Pod that has not been seen
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop, uid: u1, annotations: {deployment.kubernetes.io/revision: "2"}}
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}
    related: []
    expect: {status: Ready, provisional: true}
  - name: the kubelet turns each new Pod away
    now: "2026-01-01T00:00:30Z"
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop, uid: u1}
      spec: {selector: {matchLabels: {app: web}}}
      status: {replicas: 1, updatedReplicas: 1}
    related:
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata: {name: web-1, namespace: shop, uid: u2, labels: {app: web}, ownerReferences: [{name: web, uid: u1}]}
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-a, namespace: shop, labels: {app: web}, ownerReferences: [{name: web-1, uid: u2}], creationTimestamp: "2026-01-01T00:00:00Z"}
        status: {phase: Failed, reason: SysctlForbidden, message: "Pod was rejected: forbidden sysctl"}
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-b, namespace: shop, labels: {app: web}, ownerReferences: [{name: web-1, uid: u2}], creationTimestamp: "2026-01-01T00:00:01Z"}
        status: {phase: Failed, reason: SysctlForbidden, message: "Pod was rejected: forbidden sysctl"}
    expect: {status: Degraded, rule: pods-rejected, reason: SysctlForbidden}
  - name: at zero, which disables its autoscaler
    object: &stopped
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, generation: 1}
      spec: {replicas: 0}
      status: {observedGeneration: 1}
    related:
      - &scaler
        apiVersion: autoscaling/v2
        kind: HorizontalPodAutoscaler
        metadata: {name: web}
        spec: {minReplicas: 2, scaleTargetRef: {kind: Deployment, name: web}}
    expect: {status: Ready, warnings: [autoscaler-disabled]}
  - name: at zero, with autoscalers that may go there or are for others
    object: *stopped
    related:
      - {<<: *scaler, metadata: {name: a}, spec: {minReplicas: 0, scaleTargetRef: {kind: Deployment, name: web}}}
      - {<<: *scaler, metadata: {name: b, labels: {scaledobject.keda.sh/name: web}}}
      - {<<: *scaler, metadata: {name: c, ownerReferences: [{kind: ScaledObject, name: web}]}}
      - {<<: *scaler, metadata: {name: d}, spec: {minReplicas: 2, scaleTargetRef: {kind: StatefulSet, name: web}}}
      - {<<: *scaler, metadata: {name: e}, spec: {minReplicas: 2, scaleTargetRef: {kind: Deployment, name: api}}}
    expect: {status: Ready, warnings: []}
  - name: at zero as the target of a canary
    object: *stopped
    related:
      - *scaler
      - {<<: *scaler, metadata: {name: web-primary}, spec: {minReplicas: 2, scaleTargetRef: {kind: Deployment, name: web-primary}}}
    expect: {status: Ready, warnings: []}
