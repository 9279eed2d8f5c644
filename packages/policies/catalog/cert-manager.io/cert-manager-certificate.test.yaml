apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: issued
    object: {apiVersion: cert-manager.io/v1, kind: Certificate, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: ready}
  - name: valid while it renews
    object:
      apiVersion: cert-manager.io/v1
      kind: Certificate
      status: {conditions: [{type: Ready, status: "True"}, {type: Issuing, status: "True", reason: Renewing}]}
    expect: {status: Ready, rule: ready}
  - name: valid, but renewal fails
    object:
      apiVersion: cert-manager.io/v1
      kind: Certificate
      status:
        conditions:
          - {type: Ready, status: "True"}
          - {type: Issuing, status: "False", reason: Failed, message: rate limited}
    expect: {status: Degraded, rule: issuance-failed, reason: Failed, message: rate limited}
  - name: first issuance
    object:
      apiVersion: cert-manager.io/v1
      kind: Certificate
      status:
        conditions:
          - {type: Ready, status: "False", reason: DoesNotExist}
          - {type: Issuing, status: "True", reason: DoesNotExist, message: no Secret}
    expect: {status: Progressing, rule: issuing, message: no Secret}
  - name: just before the first issuance
    object:
      apiVersion: cert-manager.io/v1
      kind: Certificate
      status: {conditions: [{type: Ready, status: "False", reason: DoesNotExist}]}
    expect: {status: Progressing, rule: not-ready-yet}
  - name: another attempt
    object:
      apiVersion: cert-manager.io/v1
      kind: Certificate
      status: {failedIssuanceAttempts: 2, conditions: [{type: Ready, status: "False"}, {type: Issuing, status: "True"}]}
    expect: {status: Degraded, rule: retrying, message: "2 failed attempts"}
  - name: expired
    object:
      apiVersion: cert-manager.io/v1
      kind: Certificate
      status: {conditions: [{type: Ready, status: "False", reason: Expired}]}
    expect: {status: Degraded, rule: unusable, reason: Expired}
  - name: ready for an earlier spec
    object:
      apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {generation: 2}
      status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}
    expect: {status: Progressing, rule: not-ready-yet}
  - name: the old group
    object:
      apiVersion: certmanager.k8s.io/v1alpha1
      kind: Certificate
      status: {conditions: [{type: Ready, status: "True"}]}
    expect: {status: Ready, rule: ready}
  - name: valid, while a failed renewal is tried again
    object:
      apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status:
        failedIssuanceAttempts: 4
        notAfter: "2099-01-01T00:00:00Z"
        conditions:
          - {type: Ready, status: "True", reason: Ready, observedGeneration: 1}
          - {type: Issuing, status: "True", reason: Renewing, observedGeneration: 1}
    expect: {status: Degraded, rule: retrying}
  - name: expired, with no controller to say so
    object:
      apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status:
        notAfter: "2020-01-01T00:00:00Z"
        conditions: [{type: Ready, status: "True", reason: Ready, observedGeneration: 1}]
    expect: {status: Degraded, rule: expired}
  - name: valid, but long due for renewal
    object:
      apiVersion: cert-manager.io/v1
      kind: Certificate
      status:
        notAfter: "2026-01-20T00:00:00Z"
        renewalTime: "2025-12-20T00:00:00Z"
        conditions: [{type: Ready, status: "True"}]
    expect: {status: Ready, warnings: [renewal-overdue]}
  - name: valid, and not due yet
    object:
      apiVersion: cert-manager.io/v1
      kind: Certificate
      status:
        notAfter: "2026-03-01T00:00:00Z"
        renewalTime: "2026-02-01T00:00:00Z"
        conditions: [{type: Ready, status: "True"}]
    expect: {status: Ready, warnings: []}
