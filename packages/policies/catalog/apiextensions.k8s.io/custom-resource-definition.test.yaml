apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: established
    object:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      status: {conditions: [{type: NamesAccepted, status: "True"}, {type: Established, status: "True"}]}
    expect: {status: Ready, rule: established}
  - name: installing
    object:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      status: {conditions: [{type: Established, status: "False", reason: Installing}]}
    expect: {status: Progressing, rule: installing}
  - name: a new short name is taken
    object:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      status:
        conditions:
          - {type: NamesAccepted, status: "False", reason: ShortNamesConflict}
          - {type: Established, status: "True"}
    expect: {status: Degraded, rule: names-conflict, reason: ShortNamesConflict}
  - name: not accepted
    object:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      status: {conditions: [{type: Established, status: "False", reason: NotAccepted}]}
    expect: {status: Degraded, rule: not-established}
  - name: its schema is not structural
    object:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      status:
        conditions:
          - {type: Established, status: "True"}
          - {type: NonStructuralSchema, status: "True", reason: Violations}
    expect: {status: Degraded, rule: schema-not-structural}
  - name: being deleted
    object:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {deletionTimestamp: "2026-01-01T12:00:00Z"}
      status: {conditions: [{type: Established, status: "True"}, {type: Terminating, status: "True"}]}
    expect: {status: Terminating, rule: removing-instances}
  - name: a new short name has not been seen
    object:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      spec: {names: {shortNames: [w]}}
      status: {acceptedNames: {kind: Widget}, conditions: [{type: Established, status: "True"}]}
      metadata: {name: a}
    expect: {status: Progressing, rule: names-not-seen}
