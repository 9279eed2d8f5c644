apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kueue-queue
spec:
  description: A queue, admission check or worker cluster is ready while it is active.
  sources:
    - https://github.com/kubernetes-sigs/kueue/blob/HEAD/apis/kueue/v1beta2/clusterqueue_types.go
  testedWith: [Kueue 0.17.8]
  match:
    - {group: kueue.x-k8s.io, kind: ClusterQueue}
    - {group: kueue.x-k8s.io, kind: LocalQueue}
    - {group: kueue.x-k8s.io, kind: AdmissionCheck}
    - {group: kueue.x-k8s.io, kind: MultiKueueCluster}
  related:
    clusterQueue: {group: kueue.x-k8s.io, kind: ClusterQueue, name: "${spec.?clusterQueue}", optional: true}
  rules:
    - name: stopped
      when: spec.?stopPolicy.orValue('None') != 'None'
      status: Suspended
      message: The stop policy is ${spec.stopPolicy}
    # A LocalQueue follows its ClusterQueue late, and says only that it is inactive, whether by a pause or by a fault.
    - name: cluster-queue-stopped
      when: countOf(related.clusterQueue, 'Suspended') > 0
      status: Suspended
      message: ${worstOf(related.clusterQueue)}
    - name: cluster-queue-inactive
      when: countOf(related.clusterQueue, 'Degraded') > 0
      status: Degraded
      message: ${worstOf(related.clusterQueue)}
    - name: active
      when: isTrue('Active')
      status: Ready
    - name: inactive
      when: isFalse('Active')
      status: Degraded
    - name: not-active-yet
      status: Progressing
      message: Waiting for the Active condition
