apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: satisfied
    object:
      apiVersion: cluster.open-cluster-management.io/v1beta1
      kind: Placement
      status:
        conditions: [{type: PlacementMisconfigured, status: "False"}, {type: PlacementSatisfied, status: "True"}]
    expect: {status: Ready, rule: satisfied}
  - name: misconfigured
    object:
      apiVersion: cluster.open-cluster-management.io/v1beta1
      kind: Placement
      status: {conditions: [{type: PlacementMisconfigured, status: "True"}]}
    expect: {status: Degraded, rule: misconfigured}
  - name: no cluster matches
    object:
      apiVersion: cluster.open-cluster-management.io/v1beta1
      kind: Placement
      status: {conditions: [{type: PlacementSatisfied, status: "False", reason: NoManagedClusterMatched}]}
    expect: {status: Progressing, rule: unsatisfied, reason: NoManagedClusterMatched}
  - name: no cluster matches
    object: {apiVersion: cluster.open-cluster-management.io/v1beta1, kind: Placement, status: {conditions: [{type: PlacementSatisfied, status: "False", reason: NoManagedClusterMatched}]}}
    expect: {status: Progressing, stuckAfter: 5m}
