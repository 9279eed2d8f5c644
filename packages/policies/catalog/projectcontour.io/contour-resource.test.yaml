apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: valid
    object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, status: {conditions: [{type: Valid, status: "True"}]}}
    expect: {status: Ready, rule: valid}
  - name: the errors explain more than their summary
    object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, status: {conditions: [{type: Valid, status: "False", message: see errors, errors: [{reason: SecretNotValid, message: no such secret}]}]}}
    expect: {status: Degraded, rule: invalid, message: no such secret}
  - name: invalid without details
    object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, status: {conditions: [{type: Valid, status: "False", reason: Orphaned, message: no root includes it}]}}
    expect: {status: Degraded, rule: invalid, message: no root includes it}
  - name: valid at an older generation
    object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, metadata: {generation: 5}, status: {currentStatus: valid, conditions: [{type: Valid, status: "True", observedGeneration: 4}]}}
    expect: {status: Progressing, rule: not-reconciled}
  - name: valid by its summary alone
    object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, status: {currentStatus: valid}}
    expect: {status: Ready, rule: summary-valid}
  - name: orphaned by its summary alone
    object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, status: {currentStatus: orphaned, description: no root includes it}}
    expect: {status: Degraded, rule: summary-invalid, message: no root includes it}
  - name: the default status
    object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, status: {currentStatus: NotReconciled}}
    expect: {status: Progressing, rule: not-reconciled}
  - name: valid, with a field that is ignored
    object:
      apiVersion: projectcontour.io/v1
      kind: HTTPProxy
      status:
        conditions:
          - {type: Valid, status: "True", reason: Valid, warnings: [{reason: IgnoredField, message: it is deprecated}]}
    expect: {status: Ready, warnings: [contour-warning]}
