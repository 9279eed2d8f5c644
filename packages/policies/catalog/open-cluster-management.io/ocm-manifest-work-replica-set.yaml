apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: ocm-manifest-work-replica-set
spec:
  description: A ManifestWorkReplicaSet is ready once its work has been applied on every cluster of its placements.
  sources:
    - https://github.com/open-cluster-management-io/api/blob/HEAD/work/v1alpha1/types_manifestworkreplicaset.go
  match:
    - {group: work.open-cluster-management.io, kind: ManifestWorkReplicaSet}
  rules:
    - name: degraded
      when: status.?summary.degraded.orValue(0) > 0
      status: Degraded
      message: The work is degraded on ${status.summary.degraded} clusters
    - name: rolling-out
      when: isFalse('PlacementVerified') || isFalse('PlacementRolledOut')
      status: Progressing
    - name: applied
      when: isTrue('ManifestworkApplied')
      status: Ready
    - name: applying
      status: Progressing
      message: The work has not been applied on every cluster yet
