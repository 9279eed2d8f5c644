apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready
    object:
      apiVersion: pingcap.com/v1alpha1
      kind: TidbNGMonitoring
      status: {ngMonitoring: {statefulSet: {replicas: 1, readyReplicas: 1}}}
    expect: {status: Ready, rule: ready}
  - name: updating
    object:
      apiVersion: pingcap.com/v1alpha1
      kind: TidbMonitor
      status: {statefulSet: {replicas: 1, readyReplicas: 1, currentRevision: a, updateRevision: b}}
    expect: {status: Progressing, rule: rolling-out}
