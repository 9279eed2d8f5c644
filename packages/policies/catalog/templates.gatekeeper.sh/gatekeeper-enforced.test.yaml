apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: enforced, with violations
    object: {apiVersion: constraints.gatekeeper.sh/v1beta1, kind: RequiredOwner, status: {totalViolations: 4, byPod: [{id: audit, enforced: true}]}}
    expect: {status: Ready, rule: loaded}
  - name: one Pod does not enforce it
    object: {apiVersion: constraints.gatekeeper.sh/v1beta1, kind: RequiredOwner, status: {byPod: [{id: audit, enforced: true}, {id: webhook}]}}
    expect: {status: Progressing, rule: not-enforced-yet}
  - name: one Pod enforces an older spec
    object: {apiVersion: constraints.gatekeeper.sh/v1beta1, kind: RequiredOwner, metadata: {generation: 3}, status: {byPod: [{enforced: true, observedGeneration: 3}, {enforced: true, observedGeneration: 2}]}}
    expect: {status: Progressing, rule: loading}
  - name: conflicting mutators
    object: {apiVersion: mutations.gatekeeper.sh/v1, kind: Assign, status: {byPod: [{id: webhook, errors: [{message: schema conflict}]}]}}
    expect: {status: Degraded, rule: errors, message: schema conflict}
  - name: enforced, but not by the API server
    object:
      apiVersion: constraints.gatekeeper.sh/v1beta1
      kind: RequiredLabels
      status: {byPod: [{enforced: true, enforcementPointsStatus: [{enforcementPoint: vap.k8s.io, state: error}]}]}
    expect: {status: Ready, warnings: [admission-policy-not-generated]}
