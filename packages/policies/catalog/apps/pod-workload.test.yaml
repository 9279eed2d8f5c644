apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: two new Pods will do
    asked: {minReady: "2"}
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec: {replicas: 3, selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, replicas: 5, updatedReplicas: 3, availableReplicas: 4}
    related:
      - {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-2, labels: {app: web}, ownerReferences: [{name: web}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-0, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-1, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-2, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {phase: Pending}}
    expect: {status: Ready, rule: enough-ready}
  - name: old ones do not count
    asked: {minReady: "2"}
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec: {replicas: 3, selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, replicas: 5, updatedReplicas: 3, availableReplicas: 4}
    related:
      - {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-2, labels: {app: web}, ownerReferences: [{name: web}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-0, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-1, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {phase: Pending}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-2, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {phase: Pending}}
    expect: {status: Progressing}
  - name: none of the rest may be crashing
    asked: {minReady: "2"}
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec: {replicas: 3, selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, replicas: 5, updatedReplicas: 3, availableReplicas: 4}
    related:
      - {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-2, labels: {app: web}, ownerReferences: [{name: web}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-0, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-1, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-2, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {containerStatuses: [{name: app, state: {waiting: {reason: CrashLoopBackOff}}}]}}
    expect: {status: Degraded}
  - name: a percentage is rounded up
    asked: {minReady: 34%}
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec: {replicas: 3, selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, replicas: 5, updatedReplicas: 3, availableReplicas: 4}
    related:
      - {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-2, labels: {app: web}, ownerReferences: [{name: web}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-0, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-1, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {phase: Pending}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-2, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {phase: Pending}}
    expect: {status: Progressing}
  - name: the annotation comes before the flag
    asked: {minReady: "2"}
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, annotations: {kready/min-ready: 33%}}
      spec: {replicas: 3, selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, replicas: 5, updatedReplicas: 3, availableReplicas: 4}
    related:
      - {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-2, labels: {app: web}, ownerReferences: [{name: web}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-0, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-1, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {phase: Pending}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-2, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {phase: Pending}}
    expect: {status: Ready, rule: enough-ready}
  - name: one that is no number asks for all
    asked: {minReady: "2"}
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, annotations: {kready/min-ready: most}}
      spec: {replicas: 3, selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, replicas: 5, updatedReplicas: 3, availableReplicas: 4}
    related:
      - {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-2, labels: {app: web}, ownerReferences: [{name: web}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-0, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-1, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-2, labels: {app: web}, ownerReferences: [{name: web-2}]},
        status: {phase: Pending}}
    expect: {status: Progressing, warnings: [bad-min-ready]}
  - name: a StatefulSet
    asked: {minReady: "2"}
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: web}
      spec: {replicas: 3, selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, replicas: 3, updatedReplicas: 2, availableReplicas: 2}
    related:
      - {apiVersion: v1, kind: Pod, metadata: {name: web-0, labels: {app: web}, ownerReferences: [{name: web}]},
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-1, labels: {app: web}, ownerReferences: [{name: web}]},
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-2, labels: {app: web}, ownerReferences: [{name: web}]},
        status: {phase: Pending}}
    expect: {status: Ready, rule: enough-ready}
  - name: a ReplicaSet
    asked: {minReady: "2"}
    object:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {name: web}
      spec: {replicas: 3, selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, replicas: 3, availableReplicas: 2}
    related:
      - {apiVersion: v1, kind: Pod, metadata: {name: web-0, labels: {app: web}, ownerReferences: [{name: web}]},
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-1, labels: {app: web}, ownerReferences: [{name: web}]},
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-2, labels: {app: web}, ownerReferences: [{name: web}]},
        status: {phase: Pending}}
    expect: {status: Ready, rule: enough-ready}
  - name: a DaemonSet
    asked: {minReady: "2"}
    object:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: web}
      spec: {replicas: 3, selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, desiredNumberScheduled: 3, updatedNumberScheduled: 3, numberAvailable: 2}
    related:
      - {apiVersion: v1, kind: Pod, metadata: {name: web-0, labels: {app: web}, ownerReferences: [{name: web}]},
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-1, labels: {app: web}, ownerReferences: [{name: web}]},
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-2, labels: {app: web}, ownerReferences: [{name: web}]},
        status: {phase: Pending}}
    expect: {status: Ready, rule: enough-ready}
