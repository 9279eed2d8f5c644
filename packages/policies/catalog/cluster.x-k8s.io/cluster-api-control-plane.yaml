apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cluster-api-control-plane
spec:
  description: A control plane is ready once it serves, with just the replicas that it wants, all ready and at its version.
  sources:
    - https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/docs/proposals/20240916-improve-status-in-CAPI-resources.md
    - https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/HEAD/controlplane/eks/api/v1beta2/conditions_consts.go
  match:
    - {group: controlplane.cluster.x-k8s.io, kind: "*"}
  extends: cluster-api-provider-resource
  variables:
    # A managed control plane has no replicas, and spells its version in its cloud's way.
    replicated: spec.?replicas.hasValue()
    serving: status.?readyReplicas.orValue(0)
    total: status.?replicas.orValue(0)
    updated: status.?upToDateReplicas.or(status.?updatedReplicas).orValue(variables.total)
    versions: >-
      [spec.?version.orValue(''), status.?version.orValue('')]
        .filter(version, version != '').map(version, version.split('+')[0].replace('v', ''))
  rules:
    - name: eks-changing
      when: variables.sound && (isTrue('EKSControlPlaneCreating') || isTrue('EKSControlPlaneUpdating'))
      status: Progressing
      message: EKS is creating or updating the control plane
    - name: replicas-pending
      when: variables.sound && variables.replicated && [variables.serving, variables.total, variables.updated].exists(count, count != spec.replicas)
      status: Progressing
      reason: WaitingForReplicas
      message: ${variables.serving} of ${spec.replicas} replicas are ready, ${variables.updated} are up to date and ${variables.total} exist
    - name: upgrading
      when: variables.sound && variables.replicated && variables.versions.exists(version, version != variables.versions[0])
      status: Progressing
      reason: Upgrading
      message: Upgrading from ${status.version} to ${spec.version}
    # Available needs only a quorum.
    - name: components-pending
      when: variables.settled && (isFalse('EtcdClusterHealthy') || isFalse('ControlPlaneComponentsHealthy'))
      status: Progressing
