apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: ocm-policy-template
spec:
  description: A configuration, certificate or operator policy is ready once the cluster complies with its current spec.
  sources:
    - https://github.com/open-cluster-management-io/config-policy-controller/blob/HEAD/api/v1/configurationpolicy_types.go
  match:
    - {group: policy.open-cluster-management.io, kind: ConfigurationPolicy}
    - {group: policy.open-cluster-management.io, kind: CertificatePolicy}
    - {group: policy.open-cluster-management.io, kind: OperatorPolicy}
  word: status.?compliant
  variables:
    # Each kind explains itself differently: by template, by namespace, or in a condition.
    violations: >-
      kind == 'ConfigurationPolicy' ? status.?compliancyDetails.orValue([])
        .filter(detail, detail.?Compliant.orValue('') == 'NonCompliant').map(detail, condition(detail, 'violation').message) :
      kind == 'CertificatePolicy' ? status.?compliancyDetails.orValue({}).map(name, status.compliancyDetails[name])
        .filter(detail, detail.?nonCompliantCertificates.orValue(0) > 0).map(detail, detail.?message.orValue('')) :
      [condition('Compliant').message]
  rules:
    - name: not-evaluated-yet
      when: status.?lastEvaluatedGeneration.optMap(seen, seen < metadata.?generation.orValue(0)).orValue(false)
      status: Progressing
      reason: Stale
      message: Generation ${metadata.generation} has not been evaluated
    - {name: non-compliant, is: NonCompliant, status: Degraded, message: "${variables.violations.join('; ')}"}
    - name: compliant
      is: Compliant
      when: (kind != 'OperatorPolicy' || isTrue('Compliant'))
      status: Ready
    - {name: pending, status: Progressing, message: Waiting for the policy to be evaluated}
