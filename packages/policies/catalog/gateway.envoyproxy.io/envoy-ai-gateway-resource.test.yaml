apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: accepted
    object:
      apiVersion: aigateway.envoyproxy.io/v1beta1
      kind: AIGatewayRoute
      status: {conditions: [{type: Accepted, status: "True"}]}
    expect: {status: Ready, rule: accepted}
  - name: refused
    object:
      apiVersion: aigateway.envoyproxy.io/v1beta1
      kind: AIGatewayRoute
      status:
        conditions: [{type: NotAccepted, status: "False", reason: ReconciliationFailed, message: no such backend}]
    expect: {status: Degraded, rule: not-accepted, message: no such backend}
