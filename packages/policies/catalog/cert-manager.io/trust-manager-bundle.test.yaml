apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: synced
    object:
      apiVersion: trust.cert-manager.io/v1alpha1
      kind: Bundle
      status: {conditions: [{type: Synced, status: "True"}]}
    expect: {status: Ready, rule: synced}
  - name: a source is missing
    object:
      apiVersion: trust.cert-manager.io/v1alpha1
      kind: Bundle
      status: {conditions: [{type: Synced, status: "False", reason: SourceNotFound}]}
    expect: {status: Degraded, rule: sync-failed, reason: SourceNotFound}
  - name: new
    object: {apiVersion: trust.cert-manager.io/v1alpha1, kind: Bundle}
    expect: {status: Progressing, rule: syncing}
  - name: synced, though deprecated
    object:
      apiVersion: trust.cert-manager.io/v1alpha1
      kind: Bundle
      status: {conditions: [{type: Synced, status: "True"}, {type: Deprecated, status: "True"}]}
    expect: {status: Ready, warnings: [deprecated]}
