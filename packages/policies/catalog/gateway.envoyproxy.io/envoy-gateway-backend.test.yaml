apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: accepted
    object:
      apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: Backend
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {conditions: [{type: Accepted, status: "True"}]}
    expect: {status: Ready, rule: accepted}
  - name: invalid
    object:
      apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: Backend
      status: {conditions: [{type: Accepted, status: "False", reason: Invalid}]}
    expect: {status: Degraded, rule: refused}
  - name: new
    object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: Backend, status: {}}
    expect: {status: Progressing, rule: unanswered}
