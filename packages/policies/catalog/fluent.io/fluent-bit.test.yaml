apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: its workload is ready
    object: {apiVersion: fluentbit.fluent.io/v1alpha2, kind: FluentBit, metadata: {name: x, namespace: demo, uid: u1}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: x, namespace: demo, ownerReferences: [{name: x, uid: u1}]}
        spec: {replicas: 1}
        status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
    expect: {status: Ready, rule: workloads-ready}
  - name: its workload is starting
    object: {apiVersion: fluentbit.fluent.io/v1alpha2, kind: FluentBit, metadata: {name: x, namespace: demo, uid: u1}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: x, namespace: demo, ownerReferences: [{name: x, uid: u1}]}
        spec: {replicas: 1}
        status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1}
    expect: {status: Progressing, rule: workload-starting}
  - name: its workload is stuck
    object: {apiVersion: fluentbit.fluent.io/v1alpha2, kind: FluentBit, metadata: {name: x, namespace: demo, uid: u1}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: x, namespace: demo, ownerReferences: [{name: x, uid: u1}]}
        spec: {replicas: 1}
        status:
          observedGeneration: 1
          replicas: 1
          conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]
    expect: {status: Degraded, rule: workload-degraded}
  - name: only another's workload is there
    object:
      apiVersion: fluentbit.fluent.io/v1alpha2
      kind: FluentBit
      metadata: {name: other, namespace: demo, uid: u2}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: x, namespace: demo, ownerReferences: [{name: x, uid: u1}]}
        spec: {replicas: 1}
        status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
    expect: {status: Progressing, rule: no-workloads}
