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
  - name: a Service whose new revision does not come up
    steps:
      - name: its Pod starts
        object:
          apiVersion: serving.knative.dev/v1
          kind: Service
          metadata: {name: web, namespace: shop}
          status: {latestCreatedRevisionName: web-00002, conditions: [{type: Ready, status: Unknown}]}
        related:
          - &starting
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: web-00002-deployment, namespace: shop, generation: 1, labels: {serving.knative.dev/revision: web-00002}}
            spec: {replicas: 1}
            status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1}
        expect: {status: Progressing, rule: pods-starting}
      - name: only the Deployment shows the fault
        related:
          - {<<: *starting, status: {observedGeneration: 1, conditions: [{type: ReplicaFailure, status: "True", reason: FailedCreate, message: exceeded quota}]}}
        expect: {status: Degraded, rule: pods-failing, message: exceeded quota}
      - name: Knative reports it, though not under Ready
        patch:
          status:
            conditions:
              - {type: ConfigurationsReady, status: "False", reason: RevisionFailed, message: exceeded quota}
              - {type: Ready, status: "False", reason: RevisionMissing, message: no Revision is ready}
        expect: {status: Degraded, reason: RevisionFailed, message: exceeded quota}
