apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: humio-resource
spec:
  description: A LogScale entity is ready once the operator has found it in the cluster that it belongs to.
  sources:
    - https://github.com/humio/humio-operator/blob/HEAD/api/v1alpha1/humiorepository_types.go
    - https://github.com/humio/humio-operator/blob/HEAD/api/v1alpha1/humioexternalcluster_types.go
  match:
    - {group: core.humio.com, kind: HumioAction}
    - {group: core.humio.com, kind: HumioAggregateAlert}
    - {group: core.humio.com, kind: HumioAlert}
    - {group: core.humio.com, kind: HumioExternalCluster}
    - {group: core.humio.com, kind: HumioFeatureFlag}
    - {group: core.humio.com, kind: HumioFilterAlert}
    - {group: core.humio.com, kind: HumioGroup}
    - {group: core.humio.com, kind: HumioIngestToken}
    - {group: core.humio.com, kind: HumioIPFilter}
    - {group: core.humio.com, kind: HumioMultiClusterSearchView}
    - {group: core.humio.com, kind: HumioOrganizationPermissionRole}
    - {group: core.humio.com, kind: HumioOrganizationToken}
    - {group: core.humio.com, kind: HumioParser}
    - {group: core.humio.com, kind: HumioRepository}
    - {group: core.humio.com, kind: HumioScheduledSearch}
    - {group: core.humio.com, kind: HumioSystemPermissionRole}
    - {group: core.humio.com, kind: HumioSystemToken}
    - {group: core.humio.com, kind: HumioUser}
    - {group: core.humio.com, kind: HumioView}
    - {group: core.humio.com, kind: HumioViewPermissionRole}
    - {group: core.humio.com, kind: HumioViewToken}
  word: status.?state
  rules:
    - {name: exists, is: [Exists, Ready], status: Ready, reason: "${word}", message: The operator found it in LogScale}
    - name: config-error
      is: ConfigError
      status: Degraded
      reason: ConfigError
      message: ${status.?message.orValue('The configuration is wrong, or names a cluster that does not exist')}
    - name: state-unknown
      is: Unknown
      status: Unknown
      reason: StateUnknown
      message: The operator could not read its state from LogScale
    - name: not-created-yet
      status: Progressing
      reason: NotCreated
      message: Waiting for the operator to create it in LogScale
