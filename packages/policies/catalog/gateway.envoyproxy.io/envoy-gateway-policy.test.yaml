apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: accepted
    object:
      apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: SecurityPolicy
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status:
        ancestors:
          - {ancestorRef: {name: g}, controllerName: example.com/c, conditions: [{type: Accepted, status: "True"}]}
    expect: {status: Ready, rule: accepted, warnings: []}
  - name: in conflict
    object:
      apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: SecurityPolicy
      status:
        ancestors: [{ancestorRef: {name: web}, conditions: [{type: Accepted, status: "False", reason: Conflicted}]}]
    expect: {status: Degraded, rule: refused, reason: Conflicted}
  - name: overridden, with an old field
    object:
      apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: SecurityPolicy
      status:
        ancestors:
          - conditions:
              - {type: Accepted, status: "True"}
              - {type: Overridden, status: "True"}
              - {type: Warning, status: "True", message: an old field}
    expect: {status: Ready, rule: accepted, warnings: [overridden, warned]}
  - name: a patch for a listener that is not there
    object:
      apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: EnvoyPatchPolicy
      status:
        ancestors:
          - conditions:
              - {type: Accepted, status: "True"}
              - {type: Programmed, status: "False", reason: ResourceNotFound}
    expect: {status: Degraded, rule: patch-failed, reason: ResourceNotFound}
  - name: a patch that is only accepted
    object:
      apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: EnvoyPatchPolicy
      status: {ancestors: [{conditions: [{type: Accepted, status: "True"}]}]}
    expect: {status: Progressing, rule: patch-pending}
