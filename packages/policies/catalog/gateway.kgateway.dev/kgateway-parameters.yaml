apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kgateway-parameters
spec:
  description: Parameters for a Gateway have an empty status. The Gateway that uses them reports on them.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/gateway.kgateway.dev
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/agentgateway.dev
  match:
    - {group: gateway.kgateway.dev, kind: GatewayParameters}
    - {group: agentgateway.dev, kind: AgentgatewayParameters}
  extends: configuration
