apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: "healthy, as Crossplane 1 reports it"
    object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, status: {conditions: [{type: Healthy, status: "True"}]}}
    expect: {status: Ready, rule: healthy}
  - name: healthy with its runtime
    object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, status: {conditions: [{type: RevisionHealthy, status: "True"}, {type: RuntimeHealthy, status: "True"}]}}
    expect: {status: Ready, rule: healthy}
  - name: its runtime has not reported
    object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, status: {conditions: [{type: RevisionHealthy, status: "True"}]}}
    expect: {status: Progressing, rule: installing, message: RuntimeHealthy}
  - name: its runtime is down
    object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, status: {conditions: [{type: RevisionHealthy, status: "True"}, {type: RuntimeHealthy, status: "False", reason: UnhealthyPackageRevision, message: no replicas}]}}
    expect: {status: Degraded, rule: unhealthy, message: no replicas}
  - name: an inactive revision needs no runtime
    object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, spec: {desiredState: Inactive}, status: {conditions: [{type: RevisionHealthy, status: "True"}, {type: RuntimeHealthy, status: "False"}]}}
    expect: {status: Ready, rule: healthy}
  - name: its signature is refused
    object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, status: {conditions: [{type: Verified, status: "False", reason: SignatureVerificationFailed}]}}
    expect: {status: Degraded, rule: unverified}
  - name: a configuration has no runtime
    object: {apiVersion: pkg.crossplane.io/v1, kind: ConfigurationRevision, status: {conditions: [{type: RevisionHealthy, status: "True"}]}}
    expect: {status: Ready, rule: healthy}
  - name: its signature is not checked yet
    object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, status: {conditions: [{type: RevisionHealthy, status: "False", reason: AwaitingSignatureVerification}]}}
    expect: {status: Progressing, rule: installing}
  - name: a bad signature is the cause of the wait
    object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, status: {conditions: [{type: RevisionHealthy, status: "False", reason: AwaitingSignatureVerification}, {type: Verified, status: "False", reason: SignatureVerificationFailed}]}}
    expect: {status: Degraded, rule: unverified, reason: SignatureVerificationFailed}
  - name: its Pod is starting
    object:
      apiVersion: pkg.crossplane.io/v1
      kind: ProviderRevision
      status:
        conditions:
          - {type: RevisionHealthy, status: "True"}
          - type: RuntimeHealthy
            status: "False"
            reason: UnhealthyPackageRevision
            message: provider package deployment is unavailable
            lastTransitionTime: "2025-12-31T23:59:30Z"
    expect: {status: Progressing, rule: starting}
  - name: its Pod never starts
    object:
      apiVersion: pkg.crossplane.io/v1
      kind: ProviderRevision
      status:
        conditions:
          - {type: RevisionHealthy, status: "True"}
          - type: RuntimeHealthy
            status: "False"
            reason: UnhealthyPackageRevision
            message: provider package deployment is unavailable
            lastTransitionTime: "2025-12-31T20:00:00Z"
    expect: {status: Degraded, rule: unhealthy}
