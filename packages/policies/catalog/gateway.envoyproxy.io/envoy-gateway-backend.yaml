apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: envoy-gateway-backend
spec:
  description: A Backend is ready once Envoy Gateway has accepted it.
  sources:
    - https://github.com/envoyproxy/gateway/blob/HEAD/api/v1alpha1/backend_types.go
  match:
    - {group: gateway.envoyproxy.io, kind: Backend}
  extends: accepted-condition
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
