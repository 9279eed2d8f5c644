apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: synchronised
    object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {generation: 2}, status: {syncedResourceVersion: 2-ab12, conditions: [{type: Ready, status: "True", reason: SecretSynced}]}}
    expect: {status: Ready, rule: ready}
  - name: edited since the last sync
    object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {generation: 10}, spec: {refreshInterval: 1h0m0s}, status: {syncedResourceVersion: 9-ab12, conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Progressing, rule: older-spec-synced}
  - name: edited but created once
    object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {generation: 2}, spec: {refreshPolicy: CreatedOnce}, status: {syncedResourceVersion: 1-ab12, conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: ready}
  - name: edited but never refreshed
    object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {generation: 2}, spec: {refreshInterval: 0s}, status: {syncedResourceVersion: 1-ab12, conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: ready}
  - name: edited and refreshed on change
    object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {generation: 2}, spec: {refreshPolicy: OnChange, refreshInterval: 0s}, status: {syncedResourceVersion: 1-ab12, conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Progressing, rule: older-spec-synced}
  - name: the edit cannot be synchronised
    object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {generation: 2}, status: {syncedResourceVersion: 1-ab12, conditions: [{type: Ready, status: "False", reason: SecretSyncedError, message: no such key}]}}
    expect: {status: Degraded, rule: not-ready, message: no such key}
  - name: new
    object: {apiVersion: external-secrets.io/v1alpha1, kind: PushSecret}
    expect: {status: Progressing, rule: not-ready-yet}
  - name: the Secret to merge into does not exist
    object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, spec: {target: {creationPolicy: Merge}}, status: {conditions: [{type: Ready, status: "True", reason: SecretMissing}]}}
    expect: {status: Progressing, rule: target-missing, reason: SecretMissing}
  - name: the provider has no data, and the Secret was deleted
    object:
      apiVersion: external-secrets.io/v1
      kind: ExternalSecret
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {target: {deletionPolicy: Delete}}
      status: {syncedResourceVersion: "1-a", conditions: [{type: Ready, status: "True", reason: SecretDeleted}]}
    expect: {status: Degraded, rule: target-deleted}
  - name: the provider has no data, and another target was deleted
    object:
      apiVersion: external-secrets.io/v1
      kind: ExternalSecret
      status: {conditions: [{type: Ready, status: "True", reason: ResourceDeleted}]}
    expect: {status: Degraded, rule: target-deleted}
  - name: the provider has no data, and the Secret was kept
    object:
      apiVersion: external-secrets.io/v1
      kind: ExternalSecret
      status:
        conditions: [{type: Ready, status: "True", reason: SecretSynced, message: "kept, by DeletionPolicy=Retain"}]
    expect: {status: Ready, warnings: [source-missing]}
  - name: no ConfigMap to merge into
    object:
      apiVersion: external-secrets.io/v1
      kind: ExternalSecret
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {target: {creationPolicy: Merge, manifest: {apiVersion: v1, kind: ConfigMap}}}
      status: {syncedResourceVersion: "1-a", conditions: [{type: Ready, status: "True", reason: ResourceMissing}]}
    expect: {status: Progressing, rule: target-missing}
  - name: an edit is taken up even if the target is immutable
    object:
      apiVersion: external-secrets.io/v1
      kind: ExternalSecret
      metadata: {name: x, namespace: demo, generation: 2}
      spec: {refreshInterval: "1h", target: {immutable: true}}
      status: {syncedResourceVersion: "1-a", conditions: [{type: Ready, status: "True", reason: SecretSynced}]}
    expect: {status: Progressing, rule: older-spec-synced}
