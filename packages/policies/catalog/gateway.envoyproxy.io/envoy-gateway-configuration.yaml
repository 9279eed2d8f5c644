apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: envoy-gateway-configuration
spec:
  description: Proxy settings and route filters are ready once they exist, unless a Gateway that uses them refuses them.
  sources:
    - https://github.com/envoyproxy/gateway/blob/HEAD/api/v1alpha1/envoyproxy_types.go
  match:
    - {group: gateway.envoyproxy.io, kind: EnvoyProxy}
    - {group: gateway.envoyproxy.io, kind: HTTPRouteFilter}
  extends: configuration
  rules:
    - name: refused
      when: status.?ancestors.orValue([]).exists(ancestor, isFalse(ancestor, 'Accepted'))
      status: Degraded
