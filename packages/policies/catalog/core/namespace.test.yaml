apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: active
    object: {apiVersion: v1, kind: Namespace, status: {phase: Active}}
    expect: {status: Ready, rule: active}
  - name: held by a finalizer
    object:
      apiVersion: v1
      kind: Namespace
      status:
        phase: Terminating
        conditions: [{type: NamespaceFinalizersRemaining, status: "True", message: example.com/hold remains}]
    expect: {status: Terminating, rule: terminating, message: example.com/hold}
  - name: a manifest
    object: {apiVersion: v1, kind: Namespace}
    expect: {status: Progressing, rule: not-created}
  - name: what is left in it holds it
    object:
      apiVersion: v1
      kind: Namespace
      metadata: {name: shop}
      status:
        phase: Terminating
        conditions:
          - type: NamespaceContentRemaining
            status: "True"
            message: "Some resources are remaining: widgets.example.com has 1 resource instances"
    related: [{apiVersion: example.com/v1, kind: Widget, metadata: {name: held, namespace: shop}}]
    expect: {status: Terminating, causes: [held]}
