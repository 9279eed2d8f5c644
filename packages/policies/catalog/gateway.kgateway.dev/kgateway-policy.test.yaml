apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: attached
    object:
      apiVersion: gateway.kgateway.dev/v1alpha1
      kind: TrafficPolicy
      status:
        ancestors:
          - conditions:
              - {type: Accepted, status: "True", reason: Valid}
              - {type: Attached, status: "True", reason: Attached}
    expect: {status: Ready, rule: accepted, warnings: []}
  - name: accepted, though its key is missing
    object:
      apiVersion: agentgateway.dev/v1alpha1
      kind: AgentgatewayPolicy
      status:
        ancestors:
          - conditions:
              - {type: Accepted, status: "True", reason: PartiallyValid, message: no such Secret}
              - {type: Attached, status: "True", reason: Attached}
    expect: {status: Degraded, rule: invalid, message: no such Secret}
  - name: not attached yet
    object:
      apiVersion: gateway.kgateway.dev/v1alpha1
      kind: TrafficPolicy
      status:
        ancestors:
          - conditions:
              - {type: Accepted, status: "True", reason: Valid}
              - {type: Attached, status: "False", reason: Pending}
    expect: {status: Progressing, rule: attaching}
  - name: overridden
    object:
      apiVersion: gateway.kgateway.dev/v1alpha1
      kind: TrafficPolicy
      status:
        ancestors:
          - conditions:
              - {type: Accepted, status: "True", reason: Valid}
              - {type: Attached, status: "False", reason: Overridden}
    expect: {status: Ready, rule: accepted, warnings: [overridden]}
