apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: available
    object:
      apiVersion: cluster.open-cluster-management.io/v1
      kind: ManagedCluster
      status:
        conditions:
          - {type: ManagedClusterJoined, status: "True"}
          - {type: ManagedClusterConditionAvailable, status: "True"}
          - {type: ManagedClusterConditionClockSynced, status: "False"}
    expect: {status: Ready, rule: available, warnings: [clock-skew]}
  - name: its agent is silent
    object:
      apiVersion: cluster.open-cluster-management.io/v1
      kind: ManagedCluster
      status:
        conditions:
          - {type: ManagedClusterJoined, status: "True"}
          - {type: ManagedClusterConditionAvailable, status: Unknown, reason: ManagedClusterLeaseUpdateStopped}
    expect: {status: Degraded, rule: unreachable}
  - name: denied
    object:
      apiVersion: cluster.open-cluster-management.io/v1
      kind: ManagedCluster
      status: {conditions: [{type: HubAcceptedManagedCluster, status: "False", reason: HubClusterAdminDenied}]}
    expect: {status: Degraded, rule: denied}
  - name: accepted, with no agent yet
    object:
      apiVersion: cluster.open-cluster-management.io/v1
      kind: ManagedCluster
      status:
        conditions:
          - {type: HubAcceptedManagedCluster, status: "True"}
          - {type: ManagedClusterConditionAvailable, status: Unknown}
    expect: {status: Progressing, rule: joining}
