apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: ocm-configuration
spec:
  description: These kinds of Open Cluster Management are settings, or records that its controllers keep.
  sources:
    - https://github.com/open-cluster-management-io/api/tree/HEAD/cluster
    - https://github.com/open-cluster-management-io/api/tree/HEAD/addon/v1alpha1
  match:
    - {group: cluster.open-cluster-management.io, kind: ManagedClusterSet}
    - {group: cluster.open-cluster-management.io, kind: ManagedClusterSetBinding}
    - {group: cluster.open-cluster-management.io, kind: AddOnPlacementScore}
    - {group: cluster.open-cluster-management.io, kind: ClusterClaim}
    - {group: cluster.open-cluster-management.io, kind: PlacementDecision}
    - {group: addon.open-cluster-management.io, kind: AddOnDeploymentConfig}
    - {group: addon.open-cluster-management.io, kind: AddOnTemplate}
    - {group: addon.open-cluster-management.io, kind: ClusterManagementAddOn}
    - {group: work.open-cluster-management.io, kind: AppliedManifestWork}
  extends: configuration
  rules:
    - name: unbound
      when: isFalse('Bound')
      status: Degraded
    - name: rolling-out
      when: status.?installProgressions.orValue([]).exists(placement, isTrue(placement, 'Progressing'))
      status: Progressing
