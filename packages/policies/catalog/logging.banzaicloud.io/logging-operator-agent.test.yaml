apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: its workload is ready
    object: {apiVersion: logging.banzaicloud.io/v1beta1, kind: Logging, metadata: {name: x, uid: u1}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: x, namespace: demo, ownerReferences: [{name: x, uid: u1}]}
        spec: {replicas: 1}
        status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
    expect: {status: Ready, rule: workloads-ready}
  - name: its configuration fails the check
    object:
      apiVersion: logging.banzaicloud.io/v1beta1
      kind: Logging
      status: {problems: [Configuration with checksum 1 has failed]}
    expect: {status: Degraded, rule: problems}
  - name: a FluentdConfig runs its aggregator
    object:
      apiVersion: logging.banzaicloud.io/v1beta1
      kind: Logging
      metadata: {name: x, uid: u1}
      status: {fluentdConfigName: main}
    related: []
    expect: {status: Ready, rule: delegated}
