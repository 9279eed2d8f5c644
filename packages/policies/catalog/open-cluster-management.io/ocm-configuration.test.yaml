apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: an empty set
    object:
      apiVersion: cluster.open-cluster-management.io/v1beta2
      kind: ManagedClusterSet
      status: {conditions: [{type: ClusterSetEmpty, status: "True"}]}
    expect: {status: Ready, rule: exists}
  - name: a new set
    object: {apiVersion: cluster.open-cluster-management.io/v1beta2, kind: ManagedClusterSet, spec: {}}
    expect: {status: Ready, rule: exists}
  - name: a binding to no set
    object:
      apiVersion: cluster.open-cluster-management.io/v1beta2
      kind: ManagedClusterSetBinding
      status: {conditions: [{type: Bound, status: "False", reason: ClusterSetNotFound}]}
    expect: {status: Degraded, rule: unbound}
  - name: an add-on that is being installed
    object:
      apiVersion: addon.open-cluster-management.io/v1alpha1
      kind: ClusterManagementAddOn
      status: {installProgressions: [{conditions: [{type: Progressing, status: "True"}]}]}
    expect: {status: Progressing, rule: rolling-out}
