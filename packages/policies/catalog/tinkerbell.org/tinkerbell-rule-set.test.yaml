apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: tinkerbell.org/v1alpha1, kind: WorkflowRuleSet, spec: {}}
    expect: {status: Ready, rule: exists}
