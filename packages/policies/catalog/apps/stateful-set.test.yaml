apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: all replicas are updated and available
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      spec: {replicas: 3}
      status: {replicas: 3, availableReplicas: 3, updatedReplicas: 3}
    expect: {status: Ready, rule: rolled-out, message: "3 of 3 replicas are available"}
  - name: an older controller has finished
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      spec: {replicas: 3}
      status: {replicas: 3, readyReplicas: 3, currentReplicas: 3, currentRevision: a, updateRevision: a}
    expect: {status: Ready, rule: rolled-out}
  - name: a new revision has not reached any Pod
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      spec: {replicas: 3}
      status: {replicas: 3, availableReplicas: 3, currentReplicas: 3, currentRevision: a, updateRevision: b}
    expect: {status: Progressing, rule: rolling-out, message: "0 of 3 replicas are updated"}
  - name: ready, but not for minReadySeconds
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      spec: {replicas: 3}
      status: {replicas: 3, readyReplicas: 3, availableReplicas: 2, updatedReplicas: 3}
    expect: {status: Progressing, rule: rolling-out, message: "2 of 3 replicas are available"}
  - name: scaling down
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      spec: {replicas: 3}
      status: {replicas: 4, availableReplicas: 4, updatedReplicas: 4}
    expect: {status: Progressing, rule: rolling-out, message: from 4 to 3}
  - name: updated down to the partition
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}}
      status: {replicas: 3, availableReplicas: 3, updatedReplicas: 1}
    expect: {status: Ready, rule: updates-held-back, reason: Partitioned}
  - name: not yet updated down to the partition
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}}
      status: {replicas: 3, availableReplicas: 3, updatedReplicas: 0}
    expect: {status: Progressing, rule: rolling-out, message: "0 of 1 replicas are updated"}
  - name: OnDelete with old Pods
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      spec: {replicas: 3, updateStrategy: {type: OnDelete}}
      status: {replicas: 3, availableReplicas: 3, updatedReplicas: 1}
    expect: {status: Ready, rule: updates-held-back, reason: OnDelete}
  - name: OnDelete with a Pod down
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      spec: {replicas: 3, updateStrategy: {type: OnDelete}}
      status: {replicas: 3, availableReplicas: 2}
    expect: {status: Progressing, rule: rolling-out}
  - name: new, with zero replicas
    object: {apiVersion: apps/v1, kind: StatefulSet, spec: {replicas: 0}, status: {replicas: 0, availableReplicas: 0}}
    expect: {status: Progressing, rule: not-observed}
  - name: an updated Pod cannot pull its image
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: web, namespace: shop, uid: u1}
      spec: {selector: {matchLabels: {app: web}}}
      status: {replicas: 1, updateRevision: b}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-a
          namespace: shop
          labels: {app: web, controller-revision-hash: b}
          ownerReferences: [{name: web, uid: u1}]
        status:
          phase: Pending
          containerStatuses: [{name: app, image: "web:2", state: {waiting: {reason: ImagePullBackOff}}}]
    expect: {status: Degraded, rule: pods-degraded, reason: ImagePullBackOff}
  - name: the broken Pod is of the previous revision
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: web, namespace: shop, uid: u1}
      spec: {selector: {matchLabels: {app: web}}}
      status: {replicas: 1, updateRevision: b}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-a
          namespace: shop
          labels: {app: web, controller-revision-hash: a}
          ownerReferences: [{name: web, uid: u1}]
        status:
          phase: Pending
          containerStatuses: [{name: app, image: "web:2", state: {waiting: {reason: ImagePullBackOff}}}]
    expect: {status: Progressing, rule: rolling-out}
  - name: its status counts a Pod that keeps crashing
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1, updateRevision: a}
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-0
          ownerReferences: [{name: web}]
          labels: {app: web, controller-revision-hash: a}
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
      kind: StatefulSet
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1, updateRevision: a}
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-0
          ownerReferences: [{name: web}]
          labels: {app: web, controller-revision-hash: a}
        spec: {containers: [{name: app}], restartPolicy: Always}
        status: {phase: Pending}
    expect: {status: Progressing, rule: pods-ahead-of-status}
  - name: its Pod passes on what it has yet to prove
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1, updateRevision: a}
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-0
          ownerReferences: [{name: web}]
          labels: {app: web, controller-revision-hash: a}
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
  - name: a quota refuses its Pods
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {observedGeneration: 1, replicas: 0}
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Event
        type: Warning
        involvedObject: {kind: StatefulSet, name: web}
        reason: FailedCreate
        message: "exceeded quota: small"
        lastTimestamp: "2025-12-31T23:59:30Z"
    expect: {status: Degraded, rule: pods-refused, message: exceeded quota}
  - name: a Pod has been made since the refusal
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {observedGeneration: 1, replicas: 0}
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Event
        type: Warning
        involvedObject: {kind: StatefulSet, name: web}
        reason: FailedCreate
        message: "exceeded quota: small"
        lastTimestamp: "2025-12-31T23:59:30Z"
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-0
          ownerReferences: [{name: web}]
          creationTimestamp: "2025-12-31T23:59:55Z"
          labels: {app: web}
        spec: {containers: [{name: app}], restartPolicy: Always}
        status: {phase: Pending}
    expect: {status: Progressing}
  - name: a canary still runs after a rollback
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      spec:
        selector: {matchLabels: {app: web}}
        template: {spec: {containers: [{name: app}]}}
        replicas: 4
        updateStrategy: {rollingUpdate: {partition: 2}}
      status:
        replicas: 4
        availableReplicas: 4
        updatedReplicas: 2
        currentRevision: a
        updateRevision: a
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-3
          ownerReferences: [{name: web}]
          labels: {app: web, controller-revision-hash: b}
        spec: {containers: [{name: app}], restartPolicy: Always}
        status:
          phase: Running
          conditions: [{type: Ready, status: "True"}]
          containerStatuses: [{name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:45:00Z"}}}]
    expect: {status: Progressing, rule: canary-remains, message: web-3}
  - name: the same, from the status alone
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      spec:
        selector: {matchLabels: {app: web}}
        template: {spec: {containers: [{name: app}]}}
        replicas: 4
        updateStrategy: {rollingUpdate: {partition: 2}}
      status:
        replicas: 4
        availableReplicas: 4
        updatedReplicas: 2
        currentRevision: a
        updateRevision: a
      metadata: {name: web}
    expect: {status: Progressing, rule: rolling-back}
  - name: the image is corrected, and the broken Pod stays
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status:
        observedGeneration: 2
        replicas: 1
        updatedReplicas: 0
        currentRevision: a
        updateRevision: b
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-0
          ownerReferences: [{name: web}]
          labels: {app: web, controller-revision-hash: a}
        spec: {containers: [{name: app}], restartPolicy: Always}
        status:
          phase: Pending
          containerStatuses: [{name: app, image: web:2, state: {waiting: {reason: ImagePullBackOff}}}]
    expect: {status: Degraded, rule: old-pod-blocks, message: Pod web-0 must be deleted}
  - name: in parallel, the controller replaces the broken Pod
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      spec:
        selector: {matchLabels: {app: web}}
        template: {spec: {containers: [{name: app}]}}
        podManagementPolicy: Parallel
      status:
        observedGeneration: 2
        replicas: 1
        updatedReplicas: 0
        currentRevision: a
        updateRevision: b
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-0
          ownerReferences: [{name: web}]
          labels: {app: web, controller-revision-hash: a}
        spec: {containers: [{name: app}], restartPolicy: Always}
        status:
          phase: Pending
          containerStatuses: [{name: app, image: web:2, state: {waiting: {reason: ImagePullBackOff}}}]
    expect: {status: Progressing}
  - name: an old Pod waits for a new node
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: db}
      spec:
        selector: {matchLabels: {app: db}}
        template: {spec: {containers: [{name: db, image: "db:2", resources: {requests: {cpu: "8"}}}]}}
      status: {observedGeneration: 2, replicas: 1, currentRevision: db-1, updateRevision: db-2}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: db-0, labels: {app: db, controller-revision-hash: db-1}, ownerReferences: [{name: db}]}
        spec: {containers: [{name: db, image: "db:1", resources: {requests: {cpu: "8"}}}]}
        status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable}]}
    expect: {status: Progressing, reason: RollingOut}
  - name: an old Pod fits no node, and the update would mend that
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: db}
      spec:
        selector: {matchLabels: {app: db}}
        template: {spec: {containers: [{name: db, image: "db:2", resources: {requests: {cpu: "1"}}}]}}
      status: {observedGeneration: 2, replicas: 1, currentRevision: db-1, updateRevision: db-2}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: db-0, labels: {app: db, controller-revision-hash: db-1}, ownerReferences: [{name: db}]}
        spec: {containers: [{name: db, image: "db:1", resources: {requests: {cpu: "8"}}}]}
        status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable}]}
    expect: {status: Degraded, reason: RolloutBlocked}
  - name: at zero, which disables its autoscaler
    object: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: 0}, status: {observedGeneration: 1}}
    related:
      - {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: db}, spec: {scaleTargetRef: {kind: StatefulSet, name: db}}}
    expect: {status: Ready, warnings: [autoscaler-disabled]}
  - name: an old Pod below the partition is not enough for a new one
    asked: {minReady: "1"}
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: db, uid: db}
      spec: {replicas: 2, selector: {}, updateStrategy: {rollingUpdate: {partition: 1}}}
      status: {observedGeneration: 1, replicas: 2, availableReplicas: 1, updatedReplicas: 1, currentRevision: a, updateRevision: b}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: db-0, labels: {controller-revision-hash: a}, ownerReferences: [{uid: db}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Progressing, warnings: []}
