apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: available
    object:
      apiVersion: addon.open-cluster-management.io/v1alpha1
      kind: ManagedClusterAddOn
      status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False", reason: Completed}]}
    expect: {status: Ready, rule: available}
  - name: the new configuration failed
    object:
      apiVersion: addon.open-cluster-management.io/v1alpha1
      kind: ManagedClusterAddOn
      status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False", reason: Failed}]}
    expect: {status: Degraded, rule: degraded}
  - name: upgrading
    object:
      apiVersion: addon.open-cluster-management.io/v1alpha1
      kind: ManagedClusterAddOn
      status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True"}]}
    expect: {status: Progressing, rule: rolling-out}
  - name: starting
    object:
      apiVersion: addon.open-cluster-management.io/v1alpha1
      kind: ManagedClusterAddOn
      status: {conditions: [{type: Available, status: Unknown}]}
    expect: {status: Progressing, rule: starting}
