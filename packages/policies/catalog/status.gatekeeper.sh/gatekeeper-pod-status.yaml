apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: gatekeeper-pod-status
spec:
  description: >-
    One Gatekeeper Pod's report on a constraint, template or mutator is ready once the Pod has loaded it without an
    error.
  sources:
    - https://github.com/open-policy-agent/gatekeeper/tree/HEAD/apis/status/v1beta1
  match:
    - {group: status.gatekeeper.sh, kind: ConstraintPodStatus}
    - {group: status.gatekeeper.sh, kind: ConstraintTemplatePodStatus}
    - {group: status.gatekeeper.sh, kind: ExpansionTemplatePodStatus}
    - {group: status.gatekeeper.sh, kind: MutatorPodStatus}
  # The observed generation is that of the object reported on, and not the report's own.
  staleness: ignore
  rules:
    - name: errors
      when: size(status.?errors.orValue([])) > 0
      status: Degraded
      message: ${status.errors.map(error, error.message).join('; ')}
    - name: loaded
      when: "kind.endsWith('TemplatePodStatus') ? has(status.observedGeneration) : status.?enforced.orValue(false)"
      status: Ready
      message: The Pod has loaded it
    - name: loading
      status: Progressing
      message: The Pod has not loaded it yet
