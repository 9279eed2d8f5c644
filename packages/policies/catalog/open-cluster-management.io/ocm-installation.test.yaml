apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: running
    object:
      apiVersion: operator.open-cluster-management.io/v1
      kind: ClusterManager
      status:
        conditions:
          - {type: Applied, status: "True"}
          - {type: HubRegistrationDegraded, status: "False"}
          - {type: HubPlacementDegraded, status: "False"}
          - {type: Progressing, status: "False"}
    expect: {status: Ready, rule: running}
  - name: its Pods are starting
    object:
      apiVersion: operator.open-cluster-management.io/v1
      kind: ClusterManager
      status:
        conditions:
          - {type: Applied, status: "True"}
          - {type: HubRegistrationDegraded, status: "True", reason: UnavailableRegistrationPod}
    expect: {status: Progressing, rule: starting}
  - name: the hub refuses the agent
    object:
      apiVersion: operator.open-cluster-management.io/v1
      kind: Klusterlet
      status:
        conditions:
          - {type: Applied, status: "True"}
          - {type: Available, status: "True"}
          - {type: HubConnectionDegraded, status: "True", reason: HubKubeConfigUnauthorized}
    expect: {status: Degraded, rule: degraded}
  - name: refused
    object:
      apiVersion: operator.open-cluster-management.io/v1
      kind: ClusterManager
      status: {conditions: [{type: Applied, status: "False", reason: CRDApplyFailed}]}
    expect: {status: Degraded, rule: apply-failed}
  - name: only applied
    object:
      apiVersion: operator.open-cluster-management.io/v1
      kind: ClusterManager
      status: {conditions: [{type: Applied, status: "True"}]}
    expect: {status: Progressing, rule: installing}
