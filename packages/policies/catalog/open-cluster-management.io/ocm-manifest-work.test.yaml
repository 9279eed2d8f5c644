apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: the old resources exist, and the new were refused
    object:
      apiVersion: work.open-cluster-management.io/v1
      kind: ManifestWork
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status:
        conditions:
          - {type: Applied, status: "False", reason: AppliedManifestWorkFailed, observedGeneration: 1}
          - {type: Available, status: "True", reason: ResourcesAvailable, observedGeneration: 1}
    expect: {status: Degraded, rule: apply-failed}
  - name: available
    object:
      apiVersion: work.open-cluster-management.io/v1
      kind: ManifestWork
      status: {conditions: [{type: Applied, status: "True"}, {type: Available, status: "True"}]}
    expect: {status: Ready, rule: available}
  - name: progressing
    object:
      apiVersion: work.open-cluster-management.io/v1
      kind: ManifestWork
      status:
        conditions:
          - {type: Applied, status: "True"}
          - {type: Available, status: "True"}
          - {type: Progressing, status: "True"}
    expect: {status: Progressing, rule: progressing}
  - name: only applied
    object:
      apiVersion: work.open-cluster-management.io/v1
      kind: ManifestWork
      status: {conditions: [{type: Applied, status: "True"}, {type: Available, status: "False"}]}
    expect: {status: Progressing, rule: applying}
