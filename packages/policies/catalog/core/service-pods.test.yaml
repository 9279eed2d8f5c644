apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: the only Pod that it selects is being deleted
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web, version: v1}}}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-a-1
          labels: {app: web, version: v1, pod-template-hash: a}
          ownerReferences: [{kind: ReplicaSet, name: web-a}]
          deletionTimestamp: "2025-12-31T23:59:59Z"
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: web, version: v2}}}}
    expect: {status: Degraded, rule: misses-workload, message: Deployment web has version=v2}
  - name: a rollout is replacing the Pods that it selects
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web, version: v1}}}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-a-1
          labels: {app: web, version: v1, pod-template-hash: a}
          ownerReferences: [{kind: ReplicaSet, name: web-a}]
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: web, version: v2}}}}
        status: {observedGeneration: 1, replicas: 2, updatedReplicas: 1}
    expect:
      status: Degraded
      rule: misses-workload
      message: Only Pods that are being replaced have the labels app=web,version=v1; Deployment web has version=v2
  - name: another workload takes over from those Pods
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web, version: v1}}}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-a-1
          labels: {app: web, version: v1, pod-template-hash: a}
          ownerReferences: [{kind: ReplicaSet, name: web-a}]
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: web, version: v2}}}}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: legacy}
        spec: {template: {metadata: {labels: {app: web, version: v1}}}}
    expect: {status: Ready, warnings: []}
  - name: it is pinned to the old revision
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {version: v1, pod-template-hash: a}}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-a-1
          labels: {version: v1, pod-template-hash: a}
          ownerReferences: [{kind: ReplicaSet, name: web-a}]
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {version: v2}}}}
    expect: {status: Ready, warnings: []}
  - name: admission adds its label to the Pods of a rollout
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web, mesh: "on"}}}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-a-1
          labels: {app: web, mesh: "on", pod-template-hash: a}
          ownerReferences: [{kind: ReplicaSet, name: web-a}]
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: web}}}}
    expect: {status: Ready, warnings: []}
  - name: a Pod has won another role than its template gives
    object: {apiVersion: v1, kind: Service, metadata: {name: db}, spec: {selector: {app: db, role: master}}}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: db-0, labels: {app: db, role: master}, ownerReferences: [{kind: StatefulSet, name: db}]}
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: db}
        spec: {template: {metadata: {labels: {app: db, role: replica}}}}
    expect: {status: Ready, warnings: []}
  - name: it selects the Pods of another workload than its namesake
    object: {apiVersion: v1, kind: Service, metadata: {name: db}, spec: {selector: {app: pooler}}}
    related:
      - {apiVersion: v1, kind: Pod, metadata: {name: pooler, labels: {app: pooler}}}
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: db}
        spec: {template: {metadata: {labels: {app: db}}}}
    expect: {status: Ready, warnings: []}
