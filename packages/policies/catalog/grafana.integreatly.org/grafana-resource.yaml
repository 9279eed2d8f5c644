apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: grafana-resource
spec:
  description: A Grafana resource is ready once the operator has applied it to every instance that it selects.
  sources:
    - https://github.com/grafana/grafana-operator/blob/HEAD/controllers/controller_shared.go
    - https://github.com/grafana/grafana-operator/blob/HEAD/api/v1beta1/grafanadatasource_types.go
  match:
    - {group: grafana.integreatly.org, kind: GrafanaAlertRuleGroup}
    - {group: grafana.integreatly.org, kind: GrafanaContactPoint}
    - {group: grafana.integreatly.org, kind: GrafanaDashboard}
    - {group: grafana.integreatly.org, kind: GrafanaDatasource}
    - {group: grafana.integreatly.org, kind: GrafanaFolder}
    - {group: grafana.integreatly.org, kind: GrafanaLibraryPanel}
    - {group: grafana.integreatly.org, kind: GrafanaManifest}
    - {group: grafana.integreatly.org, kind: GrafanaMuteTiming}
    - {group: grafana.integreatly.org, kind: GrafanaNotificationPolicy}
    - {group: grafana.integreatly.org, kind: GrafanaNotificationTemplate}
    - {group: grafana.integreatly.org, kind: GrafanaServiceAccount}
  variables:
    types: status.?conditions.orValue([]).map(c, c.type)
    # Each kind has its own name for it: DashboardSynchronized, FolderSynchronized and so on.
    synchronized: variables.types.filter(name, name.endsWith('Synchronized'))
    isNew: has(metadata.creationTimestamp) && now - timestamp(metadata.creationTimestamp) < duration('2m')
  # It watches a workload, which starts without it.
  prerequisite: false
  rules:
    - name: suspended
      when: spec.?suspend.orValue(false)
      status: Suspended
      message: Reconciliation is suspended
    # Only an instance that is ready matches.
    - name: awaiting-instance
      when: "!isTrue('InvalidSpec') && (isTrue('NoMatchingInstance') || isTrue('NoMatchingFolder')) && variables.isNew"
      skipWithoutTime: true
      status: Progressing
    - name: blocked
      when: isTrue('InvalidSpec') || isTrue('NoMatchingInstance') || isTrue('NoMatchingFolder') || isTrue('NotificationPolicyLoopDetected')
      status: Degraded
    - name: no-matching-instances
      when: status.?NoMatchingInstances.orValue(false)
      status: Degraded
      reason: NoMatchingInstance
      message: The instance selector matches no ready Grafana
    - name: apply-failed
      when: variables.synchronized.exists(name, isFalse(name))
      status: Degraded
    - name: applied
      when: size(variables.synchronized) > 0 && variables.synchronized.all(name, isTrue(name))
      status: Ready
    # Older operators set no conditions: they record the last error, or a hash of what they applied.
    - name: last-error
      when: size(variables.types) == 0 && status.?lastMessage.orValue('') != ''
      status: Degraded
      reason: ApplyFailed
      message: ${status.lastMessage}
    - name: hash-recorded
      when: size(variables.types) == 0 && status.?hash.orValue('') != ''
      status: Ready
      message: The operator has applied it
    - name: not-applied-yet
      status: Progressing
      message: Waiting for the operator to apply it to Grafana
  warnings:
    - {name: folder-uid-mismatch, when: isTrue('FolderUIDMismatch'), reason: FolderUIDMismatch}
