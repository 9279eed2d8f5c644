apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: its workload is ready
    object: {apiVersion: csi.ceph.io/v1, kind: Driver, metadata: {name: x, namespace: demo, uid: u1}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: x, namespace: demo, ownerReferences: [{name: x, uid: u1}]}
        spec: {replicas: 1}
        status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
    expect: {status: Ready, rule: workloads-ready}
