apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: istio-resource
spec:
  description: Istio configuration gets a status only from optional features, so it is ready unless one of them reports a problem.
  sources:
    - https://istio.io/docs/reference/config/config-status
    - https://github.com/istio/api/blob/HEAD/meta/v1alpha1/status.proto
    - https://github.com/istio/api/blob/HEAD/analysis/v1alpha1/message.proto
    - https://github.com/istio/istio/blob/HEAD/pilot/pkg/model/service.go
  match:
    - {group: networking.istio.io, kind: DestinationRule}
    - {group: networking.istio.io, kind: EnvoyFilter}
    - {group: networking.istio.io, kind: Gateway}
    - {group: networking.istio.io, kind: ProxyConfig}
    - {group: networking.istio.io, kind: ServiceEntry}
    - {group: networking.istio.io, kind: Sidecar}
    - {group: networking.istio.io, kind: VirtualService}
    - {group: networking.istio.io, kind: WorkloadEntry}
    - {group: networking.istio.io, kind: WorkloadGroup}
    - {group: security.istio.io, kind: AuthorizationPolicy}
    - {group: security.istio.io, kind: PeerAuthentication}
    - {group: security.istio.io, kind: RequestAuthentication}
    - {group: telemetry.istio.io, kind: Telemetry}
    - {group: extensions.istio.io, kind: WasmPlugin}
  extends: configuration
  # observedGeneration belongs to distribution tracking, and stays behind for good once that is switched off.
  staleness: ignore
  variables:
    errors: >-
      status.?validationMessages.orValue([])
        .filter(finding, string(finding.?level.orValue('')) in ['ERROR', 'Error', '3'])
        .map(finding, [finding.?type.code.orValue(finding.?code.orValue('')), finding.?message.orValue(finding.?type.name.orValue(''))].join(' ').trim())
    warnings: >-
      status.?validationMessages.orValue([])
      .filter(finding, string(finding.?level.orValue('')) in ['WARNING', 'Warning', '8'])
      .map(finding, firstOf(finding.?type.code, finding.?code))
    # Ambient mode's conditions do carry a generation that is kept current.
    outdated: >-
      ['ZtunnelAccepted', 'WaypointAccepted'].filter(name, condition(name).?observedGeneration
      .optMap(seen, int(seen) > 0 && int(seen) < metadata.?generation.orValue(0)).orValue(false))
  rules:
    - name: older-spec-bound
      when: size(variables.outdated) > 0
      status: Progressing
      reason: Stale
      message: ${variables.outdated[0]} is for an earlier generation than ${metadata.generation}
    - name: analysis-errors
      when: size(variables.errors) > 0
      status: Degraded
      message: Istio's analysis found ${variables.errors.join('; ')}
    - name: not-accepted
      when: isFalse('ZtunnelAccepted') || isFalse('WaypointAccepted') || isFalse('istio.io/WaypointBound')
      status: Degraded
    - name: partly-bound
      when: isTrue('WaypointAccepted') && condition('WaypointAccepted').reason == 'PartiallyInvalid'
      status: Degraded
    - name: workload-unhealthy
      when: isFalse('Healthy')
      status: Degraded
    - name: propagating
      when: isFalse('Reconciled')
      status: Progressing
  warnings:
    - name: analysis-warnings
      when: size(variables.warnings) > 0
      message: Istio's analysis found ${variables.warnings.join(', ')}
    # ztunnel cannot read HTTP, so it enforces something stricter than such a policy says.
    - name: unsupported-by-ztunnel
      when: isTrue('ZtunnelAccepted') && condition('ZtunnelAccepted').reason == 'UnsupportedValue'
    - name: waypoint-missing
      when: isTrue('istio.io/WaypointMissing')
