apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: an operator is degraded
    object:
      apiVersion: config.openshift.io/v1
      kind: ClusterVersion
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status:
        observedGeneration: 1
        conditions:
          - {type: Available, status: "True"}
          - {type: Failing, status: "True", reason: ClusterOperatorDegraded}
          - {type: Progressing, status: "False"}
    expect: {status: Degraded, rule: failing}
  - name: the release cannot be verified
    object:
      apiVersion: config.openshift.io/v1
      kind: ClusterVersion
      status:
        conditions:
          - {type: Available, status: "True"}
          - {type: ReleaseAccepted, status: "False", reason: RetrievePayload}
    expect: {status: Degraded, rule: release-refused, reason: RetrievePayload}
  - name: updating
    object:
      apiVersion: config.openshift.io/v1
      kind: ClusterVersion
      status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True"}]}
    expect: {status: Progressing, rule: updating}
  - name: an update stopped half way
    object:
      apiVersion: config.openshift.io/v1
      kind: ClusterVersion
      status: {conditions: [{type: Available, status: "True"}], history: [{state: Partial}, {state: Completed}]}
    expect: {status: Progressing, rule: partly-updated}
  - name: up to date, with no update service
    object:
      apiVersion: config.openshift.io/v1
      kind: ClusterVersion
      status:
        conditions:
          - {type: Available, status: "True"}
          - {type: Failing, status: "False"}
          - {type: RetrievedUpdates, status: "False"}
        history: [{state: Completed}]
    expect: {status: Ready, rule: available}
  - name: installing
    object:
      apiVersion: config.openshift.io/v1
      kind: ClusterVersion
      status: {conditions: [{type: Available, status: "False"}]}
    expect: {status: Progressing, rule: installing}
