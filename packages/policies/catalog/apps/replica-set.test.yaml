apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: as the API server creates it
    object: {apiVersion: apps/v1, kind: ReplicaSet, spec: {replicas: 0}, status: {replicas: 0}}
    expect: {status: Progressing, rule: not-observed}
  - name: scaled to zero
    object: {apiVersion: apps/v1, kind: ReplicaSet, spec: {replicas: 0}, status: {observedGeneration: 2, replicas: 0}}
    expect: {status: Ready, rule: available}
  - name: its replica is available
    object: {apiVersion: apps/v1, kind: ReplicaSet, status: {replicas: 1, availableReplicas: 1}}
    expect: {status: Ready, rule: available}
  - name: scaling down
    object: {apiVersion: apps/v1, kind: ReplicaSet, status: {replicas: 2, availableReplicas: 2}}
    expect: {status: Progressing, rule: scaling, message: from 2 to 1}
  - name: a quota refuses its Pods
    object:
      apiVersion: apps/v1
      kind: ReplicaSet
      status: {observedGeneration: 1, conditions: [{type: ReplicaFailure, status: "True", reason: FailedCreate}]}
    expect: {status: Degraded, rule: cannot-manage-pods, reason: FailedCreate}
  - name: a ReplicationController whose Pod cannot pull its image
    object:
      apiVersion: v1
      kind: ReplicationController
      metadata: {name: web, namespace: shop, uid: u1}
      spec: {selector: {app: web}}
      status: {replicas: 1}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-a, namespace: shop, labels: {app: web}, ownerReferences: [{name: web, uid: u1}]}
        status:
          phase: Pending
          containerStatuses: [{name: app, image: "web:2", state: {waiting: {reason: ImagePullBackOff}}}]
    expect: {status: Degraded, rule: pods-degraded, reason: ImagePullBackOff}
  - name: the broken Pod has another owner
    object:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {name: web, namespace: shop, uid: u1}
      spec: {selector: {matchLabels: {app: web}}}
      status: {replicas: 1}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-a, namespace: shop, labels: {app: web}, ownerReferences: [{name: web, uid: other}]}
        status:
          phase: Pending
          containerStatuses: [{name: app, image: "web:2", state: {waiting: {reason: ImagePullBackOff}}}]
    expect: {status: Progressing, rule: scaling}
  - name: its status counts a Pod that keeps crashing
    object:
      apiVersion: apps/v1
      kind: ReplicaSet
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-0, ownerReferences: [{name: web}], labels: {app: web}}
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
      kind: ReplicaSet
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-0, ownerReferences: [{name: web}], labels: {app: web}}
        spec: {containers: [{name: app}], restartPolicy: Always}
        status: {phase: Pending}
    expect: {status: Progressing, rule: pods-ahead-of-status}
  - name: its Pod passes on what it has yet to prove
    object:
      apiVersion: apps/v1
      kind: ReplicaSet
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-0, ownerReferences: [{name: web}], labels: {app: web}}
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
  - name: the kubelet turns each new Pod away
    now: "2026-01-01T00:00:30Z"
    object:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {name: web, namespace: shop, uid: u1}
      spec: {selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, replicas: 1}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-a, namespace: shop, labels: {app: web}, ownerReferences: [{name: web, uid: u1}], creationTimestamp: "2026-01-01T00:00:00Z"}
        status: {phase: Failed, reason: SysctlForbidden, message: "Pod was rejected: forbidden sysctl"}
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-b, namespace: shop, labels: {app: web}, ownerReferences: [{name: web, uid: u1}], creationTimestamp: "2026-01-01T00:00:01Z"}
        status: {phase: Failed, reason: SysctlForbidden, message: "Pod was rejected: forbidden sysctl"}
    expect: {status: Degraded, rule: pods-rejected, reason: SysctlForbidden, message: forbidden sysctl}
  - name: it counts a Pod with an unprobed sidecar that has not been seen
    object:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {name: web, namespace: shop, uid: u1}
      spec:
        selector: {matchLabels: {app: web}}
        template: {spec: {initContainers: [{name: proxy, restartPolicy: Always}], containers: [{name: app, readinessProbe: {}}]}}
      status: {replicas: 1, fullyLabeledReplicas: 1, availableReplicas: 1}
    related: []
    expect: {status: Ready, provisional: true}
  - name: a refusal applies while Pods are lacking
    object:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {name: a}
      spec: {replicas: 2}
      status: {observedGeneration: 1, replicas: 1}
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: FailedCreate, lastTimestamp: "2026-01-01T00:10:00Z",
        involvedObject: {kind: ReplicaSet, name: a}}
    expect: {status: Progressing, events: [FailedCreate]}
  - name: a refusal is outlived once they have all been made
    object:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {name: a}
      spec: {replicas: 2}
      status: {observedGeneration: 1, replicas: 2}
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: FailedCreate, lastTimestamp: "2026-01-01T00:10:00Z",
        involvedObject: {kind: ReplicaSet, name: a}}
    expect: {status: Progressing, events: []}
