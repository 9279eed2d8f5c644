apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: enforced
    object:
      apiVersion: status.gatekeeper.sh/v1beta1
      kind: ConstraintPodStatus
      metadata: {generation: 5}
      status: {enforced: true, observedGeneration: 1}
    expect: {status: Ready, rule: loaded}
  - name: a template
    object:
      apiVersion: status.gatekeeper.sh/v1beta1
      kind: ConstraintTemplatePodStatus
      status: {observedGeneration: 1}
    expect: {status: Ready, rule: loaded}
  - name: an error
    object:
      apiVersion: status.gatekeeper.sh/v1beta1
      kind: ConstraintPodStatus
      status: {errors: [{message: bad rego}]}
    expect: {status: Degraded, rule: errors, message: bad rego}
  - name: not enforced
    object: {apiVersion: status.gatekeeper.sh/v1beta1, kind: ConstraintPodStatus, status: {observedGeneration: 1}}
    expect: {status: Progressing, rule: loading}
