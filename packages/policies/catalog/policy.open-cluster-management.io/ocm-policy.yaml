apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: ocm-policy
spec:
  description: A governance policy is ready once every cluster that it is placed on complies.
  sources:
    - https://github.com/open-cluster-management-io/governance-policy-propagator/blob/HEAD/api/v1/policy_types.go
  match:
    - {group: policy.open-cluster-management.io, kind: Policy}
  word: status.?compliant
  variables:
    # A root policy lists clusters; its copy for one cluster lists templates.
    parts: status.?status.orValue([]) + status.?details.orValue([])
    unmet: >-
      variables.parts.filter(part, part.?compliant.orValue('') != 'Compliant')
        .map(part, part.?clustername.or(part.?templateMeta.name).orValue('unnamed')).join(', ')
    violation: >-
      variables.parts.filter(part, part.?compliant.orValue('') == 'NonCompliant').first().?history[?0].message.orValue('')
  rules:
    - name: disabled
      when: spec.?disabled.orValue(false)
      status: Ready
      message: The policy is disabled, so no cluster has to comply
    - {name: non-compliant, is: NonCompliant, status: Degraded, message: "Not compliant: ${variables.unmet}: ${variables.violation}"}
    - {name: compliant, is: Compliant, status: Ready}
    - name: no-clusters
      is: ""
      when: size(variables.parts) == 0 && size(status.?placement.orValue([])) > 0
      status: Ready
      message: The policy is placed, and its placement selects no cluster
    - name: pending
      status: Progressing
      message: Waiting for ${firstOf(variables.unmet, 'the policy')} to report compliance
