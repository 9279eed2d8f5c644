apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: in sync
    object: {apiVersion: sqs.services.k8s.aws/v1alpha1, kind: Queue, status: {conditions: [{type: ACK.ResourceSynced, status: "True"}, {type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: synced}
  - name: "in sync, under an older controller"
    object: {apiVersion: sqs.services.k8s.aws/v1alpha1, kind: Queue, status: {conditions: [{type: ACK.ResourceSynced, status: "True"}, {type: ACK.Terminal, status: "False"}]}}
    expect: {status: Ready, rule: synced}
  - name: an advisory does not block
    object: {apiVersion: sqs.services.k8s.aws/v1alpha1, kind: Queue, status: {conditions: [{type: ACK.ResourceSynced, status: "True"}, {type: ACK.Advisory, status: "True"}]}}
    expect: {status: Ready, rule: synced}
  - name: being created
    object: {apiVersion: sqs.services.k8s.aws/v1alpha1, kind: Queue, status: {conditions: [{type: ACK.ResourceSynced, status: "False", message: still creating}, {type: Ready, status: "False"}]}}
    expect: {status: Progressing, rule: syncing, message: still creating}
  - name: a spec that AWS refuses
    object: {apiVersion: sqs.services.k8s.aws/v1alpha1, kind: Queue, status: {conditions: [{type: ACK.Terminal, status: "True", message: bad retention}, {type: ACK.ResourceSynced, status: "True"}]}}
    expect: {status: Failed, rule: terminal, message: bad retention}
  - name: access is denied
    object: {apiVersion: sqs.services.k8s.aws/v1alpha1, kind: Queue, status: {conditions: [{type: ACK.Recoverable, status: "True", message: access denied}, {type: ACK.ResourceSynced, status: Unknown}]}}
    expect: {status: Degraded, rule: recoverable, message: access denied}
  - name: a reference is broken
    object: {apiVersion: sqs.services.k8s.aws/v1alpha1, kind: Queue, status: {conditions: [{type: ACK.ReferencesResolved, status: "False", message: no such key}]}}
    expect: {status: Degraded, rule: unresolved-references, message: no such key}
  - name: an export that is synced
    object:
      apiVersion: services.k8s.aws/v1alpha1
      kind: FieldExport
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {conditions: [{type: ACK.ResourceSynced, status: "True"}]}
    expect: {status: Ready, rule: synced}
  - name: an export that cannot succeed
    object:
      apiVersion: services.k8s.aws/v1alpha1
      kind: FieldExport
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {conditions: [{type: ACK.Terminal, status: "True"}]}
    expect: {status: Failed, rule: terminal}
  - name: an export with no error
    object: {apiVersion: services.k8s.aws/v1alpha1, kind: FieldExport, status: {conditions: []}}
    expect: {status: Ready, rule: exported}
  - name: an export that has not been tried
    object: {apiVersion: services.k8s.aws/v1alpha1, kind: FieldExport}
    expect: {status: Progressing, rule: syncing}
  - name: adopted
    object:
      apiVersion: services.k8s.aws/v1alpha1
      kind: AdoptedResource
      status: {conditions: [{type: ACK.Adopted, status: "True"}]}
    expect: {status: Ready, rule: adopted}
  - name: not adopted
    object:
      apiVersion: services.k8s.aws/v1alpha1
      kind: AdoptedResource
      status: {conditions: [{type: ACK.Adopted, status: "False", message: no such bucket}]}
    expect: {status: Degraded, rule: not-adopted}
  - name: a role selector
    object: {apiVersion: services.k8s.aws/v1alpha1, kind: IAMRoleSelector}
    expect: {status: Ready, rule: selector}
  - name: synced, with an advisory
    object:
      apiVersion: s3.services.k8s.aws/v1alpha1
      kind: Bucket
      status: {conditions: [{type: ACK.ResourceSynced, status: "True"}, {type: ACK.Advisory, status: "True"}]}
    expect: {status: Ready, warnings: [advisory]}
