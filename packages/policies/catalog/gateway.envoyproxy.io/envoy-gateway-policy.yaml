apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: envoy-gateway-policy
spec:
  description: An Envoy Gateway policy is ready once every Gateway that it reaches has accepted it.
  sources:
    - https://github.com/envoyproxy/gateway/blob/HEAD/internal/gatewayapi/status/policy.go
    - https://github.com/envoyproxy/gateway/blob/HEAD/internal/gatewayapi/status/envoypatchpolicy.go
  match:
    - {group: gateway.envoyproxy.io, kind: SecurityPolicy}
    - {group: gateway.envoyproxy.io, kind: BackendTrafficPolicy}
    - {group: gateway.envoyproxy.io, kind: ClientTrafficPolicy}
    - {group: gateway.envoyproxy.io, kind: EnvoyExtensionPolicy}
    - {group: gateway.envoyproxy.io, kind: EnvoyPatchPolicy}
  extends: gateway-api-policy
  variables:
    ancestors: status.?ancestors.orValue([])
  rules:
    - name: patch-failed
      when: variables.ancestors.exists(ancestor, isFalse(ancestor, 'Programmed'))
      status: Degraded
    - name: patch-pending
      when: >-
        kind == 'EnvoyPatchPolicy' && variables.ancestors.exists(ancestor, isTrue(ancestor, 'Accepted')
        && !isTrue(ancestor, 'Programmed'))
      status: Progressing
      reason: Pending
      message: The patch has not been applied yet
  warnings:
    - name: overridden
      when: variables.ancestors.exists(ancestor, isTrue(ancestor, 'Overridden'))
      reason: Overridden
      message: A more specific policy takes its place on some routes or listeners
    - name: warned
      when: variables.ancestors.exists(ancestor, isTrue(ancestor, 'Warning'))
      reason: Warning
      message: >-
        ${variables.ancestors.map(ancestor, condition(ancestor, 'Warning').message).filter(text, text != '').join('; ')}
