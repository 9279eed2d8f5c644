apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kgateway-policy
spec:
  description: >-
    A kgateway or agentgateway policy is ready once every ancestor has found all of it valid, and attached it.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/gateway.kgateway.dev
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/agentgateway.dev
  match:
    - {group: gateway.kgateway.dev, kind: TrafficPolicy}
    - {group: gateway.kgateway.dev, kind: BackendConfigPolicy}
    - {group: gateway.kgateway.dev, kind: HTTPListenerPolicy}
    - {group: gateway.kgateway.dev, kind: ListenerPolicy}
    - {group: agentgateway.dev, kind: AgentgatewayPolicy}
  extends: gateway-api-policy
  variables:
    ancestors: status.?ancestors.orValue([])
  rules:
    # Accepted can be true for a policy that is invalid in part or in whole.
    - name: invalid
      when: >-
        variables.ancestors.exists(ancestor, isTrue(ancestor, 'Accepted')
        && condition(ancestor, 'Accepted').reason in ['PartiallyValid', 'Invalid'])
      status: Degraded
    - name: attaching
      when: >-
        variables.ancestors.exists(ancestor, isTrue(ancestor, 'Accepted')
        && condition(ancestor, 'Attached').reason == 'Pending')
      status: Progressing
  warnings:
    - name: overridden
      when: variables.ancestors.exists(ancestor, condition(ancestor, 'Attached').reason == 'Overridden')
      reason: Overridden
      message: Another policy takes its place on one of its ancestors
