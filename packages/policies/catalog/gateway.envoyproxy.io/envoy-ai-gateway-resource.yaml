apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: envoy-ai-gateway-resource
spec:
  description: A resource of Envoy AI Gateway is ready once it is accepted. A refusal has a condition type of its own.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/aigateway.envoyproxy.io
  match:
    - {group: aigateway.envoyproxy.io, kind: AIGatewayRoute}
    - {group: aigateway.envoyproxy.io, kind: AIServiceBackend}
    - {group: aigateway.envoyproxy.io, kind: BackendSecurityPolicy}
    - {group: aigateway.envoyproxy.io, kind: MCPRoute}
    - {group: aigateway.envoyproxy.io, kind: QuotaPolicy}
  extends: accepted-condition
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
  rules:
    - name: not-accepted
      when: condition('NotAccepted').present
      status: Degraded
