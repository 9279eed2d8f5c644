apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: olm-catalog-source
spec:
  description: A CatalogSource is ready once OLM is connected to its registry.
  sources:
    - https://github.com/operator-framework/api/blob/HEAD/pkg/operators/v1alpha1/catalogsource_types.go
  match:
    - {group: operators.coreos.com, kind: CatalogSource}
  variables:
    connection: status.?connectionState.lastObservedState.orValue('')
  rules:
    # InvalidIntervalError is left out, because OLM falls back to its default interval.
    - name: error
      when: status.?reason.orValue('') in ['SpecInvalidError', 'ConfigMapError', 'RegistryServerError']
      status: Degraded
      reason: ${status.reason}
      message: ${status.?message}
    - name: connected
      when: variables.connection == 'READY'
      status: Ready
      message: OLM is connected to the registry
    # This is normal while the registry's Pod starts, and all that OLM says if it never does.
    - name: unreachable
      description: OLM cannot connect to the catalog's registry (`TRANSIENT_FAILURE`).
      when: variables.connection == 'TRANSIENT_FAILURE'
      status: Progressing
      stuckAfter: 5m
      reason: ${variables.connection}
      message: OLM cannot connect to the registry${status.?connectionState.address.optMap(at, ' at ' + at).orValue('')}
    - name: connecting
      status: Progressing
      reason: ${variables.connection}
      message: Waiting for a connection to the registry
  warnings:
    - name: invalid-interval
      when: status.reason == 'InvalidIntervalError'
      message: ${status.?message}
