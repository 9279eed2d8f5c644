apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: applied
    object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDashboard, status: {conditions: [{type: DashboardSynchronized, status: "True"}]}}
    expect: {status: Ready, rule: applied}
  - name: applied at an older generation
    object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDashboard, metadata: {generation: 2}, status: {hash: abc, conditions: [{type: DashboardSynchronized, status: "True", observedGeneration: 1}]}}
    expect: {status: Progressing, rule: not-applied-yet}
  - name: refused
    object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDashboard, status: {hash: abc, conditions: [{type: DashboardSynchronized, status: "False", reason: ApplyFailed, message: title is empty}]}}
    expect: {status: Degraded, rule: apply-failed, message: title is empty}
  - name: its folder is gone
    object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDashboard, status: {conditions: [{type: DashboardSynchronized, status: "True"}, {type: NoMatchingFolder, status: "True", reason: NotFound, message: no such folder}]}}
    expect: {status: Degraded, rule: blocked, message: no such folder}
  - name: suspended
    object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDashboard, spec: {suspend: true}}
    expect: {status: Suspended, rule: suspended}
  - name: an older operator applied it
    object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDatasource, status: {hash: abc}}
    expect: {status: Ready, rule: hash-recorded}
  - name: an older operator failed
    object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDatasource, status: {hash: abc, lastMessage: unauthorized}}
    expect: {status: Degraded, rule: last-error, message: unauthorized}
  - name: selects nothing
    object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDatasource, status: {hash: abc, NoMatchingInstances: true}}
    expect: {status: Degraded, rule: no-matching-instances}
  - name: a manifest is applied
    object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaManifest, status: {conditions: [{type: ManifestSynchronized, status: "True"}]}}
    expect: {status: Ready, rule: applied}
  - name: applied together with its instance
    object:
      apiVersion: grafana.integreatly.org/v1beta1
      kind: GrafanaFolder
      metadata: {creationTimestamp: "2025-12-31T23:59:00Z"}
      status: {conditions: [{type: NoMatchingInstance, status: "True"}]}
    expect: {status: Progressing, rule: awaiting-instance}
  - name: a folder that has another UID in Grafana
    object:
      apiVersion: grafana.integreatly.org/v1beta1
      kind: GrafanaFolder
      status: {conditions: [{type: FolderSynchronized, status: "True"}, {type: FolderUIDMismatch, status: "True"}]}
    expect: {status: Ready, warnings: [folder-uid-mismatch]}
