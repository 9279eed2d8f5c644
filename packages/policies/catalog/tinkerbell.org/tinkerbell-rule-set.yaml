apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: tinkerbell-rule-set
spec:
  description: A WorkflowRuleSet is read when a machine is found, and has an empty status.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/tinkerbell.org
  match:
    - {group: tinkerbell.org, kind: WorkflowRuleSet}
  extends: configuration
