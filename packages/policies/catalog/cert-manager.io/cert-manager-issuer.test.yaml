apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready
    object: {apiVersion: cert-manager.io/v1, kind: Issuer, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: ready}
  - name: its key pair is missing
    object:
      apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      status: {conditions: [{type: Ready, status: "False", reason: ErrGetKeyPair}]}
    expect: {status: Degraded, rule: not-ready, reason: ErrGetKeyPair}
  - name: new
    object: {apiVersion: cert-manager.io/v1, kind: Issuer}
    expect: {status: Progressing, rule: not-ready-yet}
  - name: its key pair is being issued
    object:
      apiVersion: cert-manager.io/v1
      kind: Issuer
      status:
        conditions: [{type: Ready, status: "False", reason: ErrGetKeyPair, lastTransitionTime: "2025-12-31T23:59:30Z"}]
    expect: {status: Progressing, rule: awaiting-key-pair}
  - name: its key pair never comes
    object:
      apiVersion: cert-manager.io/v1
      kind: Issuer
      status:
        conditions: [{type: Ready, status: "False", reason: ErrGetKeyPair, lastTransitionTime: "2025-12-31T20:00:00Z"}]
    expect: {status: Degraded, rule: not-ready}
