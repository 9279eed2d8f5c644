apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready
    object: {apiVersion: serving.knative.dev/v1, kind: Service, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: ready}
  - name: its revision failed
    object: {apiVersion: serving.knative.dev/v1, kind: Service, status: {conditions: [{type: Ready, status: "False", reason: RevisionFailed, message: image not found}]}}
    expect: {status: Degraded, rule: not-ready, reason: RevisionFailed, message: image not found}
  - name: on its way
    object: {apiVersion: serving.knative.dev/v1, kind: Service, status: {conditions: [{type: Ready, status: "Unknown"}]}}
    expect: {status: Progressing, rule: not-ready-yet}
  - name: scaled to zero
    object: {apiVersion: serving.knative.dev/v1, kind: Revision, status: {conditions: [{type: Active, status: "False", reason: NoTraffic}, {type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: ready}
  - name: served over HTTP for want of a certificate
    object:
      apiVersion: serving.knative.dev/v1
      kind: Route
      status:
        conditions:
          - {type: Ready, status: "True"}
          - {type: CertificateProvisioned, status: "True", reason: HTTPDowngrade}
    expect: {status: Ready, warnings: [no-certificate]}
