apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: rbacmanager.reactiveops.io/v1beta1, kind: RBACDefinition, rbacBindings: []}
    expect: {status: Ready, rule: exists}
