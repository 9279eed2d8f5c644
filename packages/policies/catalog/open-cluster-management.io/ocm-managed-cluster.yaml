apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: ocm-managed-cluster
spec:
  description: A ManagedCluster is ready once it has joined the hub and its agent reports that it is available.
  sources:
    - https://github.com/open-cluster-management-io/ocm/blob/HEAD/pkg/registration/hub/lease/controller.go
    - https://github.com/open-cluster-management-io/api/blob/HEAD/cluster/v1/types.go
  match:
    - {group: cluster.open-cluster-management.io, kind: ManagedCluster}
  rules:
    - name: denied
      when: isFalse('HubAcceptedManagedCluster')
      status: Degraded
    - name: available
      when: isTrue('ManagedClusterJoined') && isTrue('ManagedClusterConditionAvailable')
      status: Ready
    # The hub makes this condition Unknown when the agent stops renewing its lease.
    - name: unreachable
      when: isTrue('ManagedClusterJoined') && condition('ManagedClusterConditionAvailable').present
      status: Degraded
    - name: joining
      status: Progressing
      message: The cluster has not joined the hub yet
  warnings:
    - name: clock-skew
      when: isFalse('ManagedClusterConditionClockSynced')
      reason: ClockOutOfSync
      message: Its clock differs from the hub's
