apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: applied
    object:
      apiVersion: work.open-cluster-management.io/v1alpha1
      kind: ManifestWorkReplicaSet
      status:
        conditions:
          - {type: PlacementVerified, status: "True"}
          - {type: PlacementRolledOut, status: "True"}
          - {type: ManifestworkApplied, status: "True"}
    expect: {status: Ready, rule: applied}
  - name: applied on the first group
    object:
      apiVersion: work.open-cluster-management.io/v1alpha1
      kind: ManifestWorkReplicaSet
      status:
        conditions:
          - {type: PlacementRolledOut, status: "False", reason: Progressing}
          - {type: ManifestworkApplied, status: "True"}
    expect: {status: Progressing, rule: rolling-out}
  - name: degraded
    object:
      apiVersion: work.open-cluster-management.io/v1alpha1
      kind: ManifestWorkReplicaSet
      status: {summary: {degraded: 1}}
    expect: {status: Degraded, rule: degraded}
  - name: applying
    object:
      apiVersion: work.open-cluster-management.io/v1alpha1
      kind: ManifestWorkReplicaSet
      status: {conditions: [{type: ManifestworkApplied, status: "False", reason: Processing}]}
    expect: {status: Progressing, rule: applying}
