apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: resource-quota
spec:
  description: A ResourceQuota is ready once the limits in force are those of its spec.
  sources:
    - The OpenAPI schema that kube-apiserver 1.34 serves.
  match:
    - {group: "", kind: ResourceQuota}
  variables:
    hard: spec.?hard.orValue({})
    limits: variables.hard.filter(name, variables.hard[?name].hasValue())
  rules:
    - name: no-limits
      when: size(variables.limits) == 0
      status: Ready
      reason: NoLimits
      message: The quota sets no limits
    - name: enforced
      when: variables.limits.all(name, string(status.?hard[?name].orValue('')) == string(variables.hard[name]))
      status: Ready
      reason: Enforced
      message: The quota is in force
    - name: not-enforced-yet
      status: Progressing
      reason: NotObserved
      message: The quota controller has not taken up these limits yet
