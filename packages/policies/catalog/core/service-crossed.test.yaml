apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: it has the selector of another workload's Service
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: api}}}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: api-a-1
          labels: {app: api, pod-template-hash: a}
          ownerReferences: [{kind: ReplicaSet, name: api-a}]
      - {apiVersion: v1, kind: Service, metadata: {name: api}, spec: {selector: {app: api}}}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: web}}}}
    expect:
      status: Degraded
      rule: crossed
      message: The labels app=api select Deployment api; Deployment web has app=web
  - name: it is the only Service of a proxy
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: api}}}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: api-a-1
          labels: {app: api, pod-template-hash: a}
          ownerReferences: [{kind: ReplicaSet, name: api-a}]
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: web}}}}
    expect: {status: Ready, warnings: []}
  - name: the proxy reaches its namesake by another Service
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: api}}}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: api-a-1
          labels: {app: api, pod-template-hash: a}
          ownerReferences: [{kind: ReplicaSet, name: api-a}]
      - {apiVersion: v1, kind: Service, metadata: {name: api}, spec: {selector: {app: api}}}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: web}}}}
      - {apiVersion: v1, kind: Service, metadata: {name: web-direct}, spec: {selector: {app: web}}}
    expect: {status: Ready, warnings: []}
  - name: its namesake has been retired
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: api}}}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: api-a-1
          labels: {app: api, pod-template-hash: a}
          ownerReferences: [{kind: ReplicaSet, name: api-a}]
      - {apiVersion: v1, kind: Service, metadata: {name: api}, spec: {selector: {app: api}}}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {replicas: 0, template: {metadata: {labels: {app: web}}}}
    expect: {status: Ready, warnings: []}
  - name: it has moved on to the next version of its namesake
    object: {apiVersion: v1, kind: Service, metadata: {name: api}, spec: {selector: {app: next}}}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: api-v2-a-1
          labels: {app: next, pod-template-hash: a}
          ownerReferences: [{kind: ReplicaSet, name: api-v2-a}]
      - {apiVersion: v1, kind: Service, metadata: {name: api-v2}, spec: {selector: {app: next}}}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: api}
        spec: {template: {metadata: {labels: {app: api}}}}
    expect: {status: Ready, warnings: []}
