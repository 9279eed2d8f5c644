apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: every part is available
    object:
      apiVersion: operator.openshift.io/v1
      kind: Authentication
      status:
        conditions:
          - {type: APIServerDeploymentAvailable, status: "True"}
          - {type: OAuthServerDeploymentDegraded, status: "False"}
          - {type: WellKnownReadyProgressing, status: "False"}
    expect: {status: Ready, rule: available}
  - name: one part is degraded
    object:
      apiVersion: operator.openshift.io/v1
      kind: Etcd
      status:
        conditions:
          - {type: StaticPodsAvailable, status: "True"}
          - {type: EtcdMembersDegraded, status: "True", reason: UnhealthyMembers, message: 2 of 3 members are available}
    expect: {status: Degraded, rule: degraded, reason: UnhealthyMembers, message: 2 of 3}
  - name: a new revision is rolling out
    object:
      apiVersion: operator.openshift.io/v1
      kind: KubeAPIServer
      status:
        conditions: [{type: StaticPodsAvailable, status: "True"}, {type: NodeInstallerProgressing, status: "True"}]
    expect: {status: Progressing, rule: rolling-out}
  - name: one part is not up
    object:
      apiVersion: operator.openshift.io/v1
      kind: Console
      status:
        conditions:
          - {type: DeploymentAvailable, status: "True"}
          - {type: RouteHealthAvailable, status: "False", reason: RouteNotAdmitted}
    expect: {status: Progressing, rule: unavailable, reason: RouteNotAdmitted}
  - name: no faults, but nothing available either
    object:
      apiVersion: operator.openshift.io/v1
      kind: Authentication
      status: {conditions: [{type: ResourceSyncControllerDegraded, status: "False"}]}
    expect: {status: Progressing, rule: unreported}
  - name: unmanaged
    object:
      apiVersion: operator.openshift.io/v1
      kind: Console
      spec: {managementState: Unmanaged}
      status: {conditions: [{type: DeploymentAvailable, status: "True"}]}
    expect: {status: Suspended, rule: unmanaged}
  - name: a cluster operator that blocks upgrades
    object:
      apiVersion: config.openshift.io/v1
      kind: ClusterOperator
      status:
        conditions:
          - {type: Available, status: "True"}
          - {type: Progressing, status: "False"}
          - {type: Degraded, status: "False"}
          - {type: Upgradeable, status: "False"}
    expect: {status: Ready, rule: available}
