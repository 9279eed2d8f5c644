apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: its node is initialized
    object: {apiVersion: karpenter.sh/v1, kind: NodeClaim, status: {conditions: [{type: Launched, status: "True", reason: Launched}, {type: Registered, status: "True"}, {type: Initialized, status: "True"}, {type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: ready}
  - name: a drifted node still serves
    object: {apiVersion: karpenter.sh/v1, kind: NodeClaim, status: {conditions: [{type: Launched, status: "True"}, {type: Ready, status: "True"}, {type: Drifted, status: "True"}]}}
    expect: {status: Ready, rule: ready}
  - name: not launched yet
    object: {apiVersion: karpenter.sh/v1, kind: NodeClaim, status: {conditions: [{type: Launched, status: Unknown, reason: AwaitingReconciliation}, {type: Ready, status: Unknown}]}}
    expect: {status: Progressing, rule: not-ready-yet}
  - name: the launch is refused
    object: {apiVersion: karpenter.sh/v1, kind: NodeClaim, status: {conditions: [{type: Launched, status: Unknown, reason: LaunchFailed, message: not authorized}, {type: Ready, status: Unknown}]}}
    expect: {status: Degraded, rule: launch-failed, message: not authorized}
  - name: chosen for consolidation
    object: {apiVersion: karpenter.sh/v1, kind: NodeClaim, status: {conditions: [{type: Launched, status: "True"}, {type: Ready, status: "True"}, {type: DisruptionReason, status: "True", reason: Underutilized}]}}
    expect: {status: Suspended, rule: being-disrupted, reason: Underutilized}
  - name: its node has not joined
    object: {apiVersion: karpenter.sh/v1beta1, kind: NodeClaim, status: {conditions: [{type: Launched, status: "True"}, {type: Registered, status: "False", reason: NodeNotFound}, {type: Ready, status: "False", reason: NodeNotFound}]}}
    expect: {status: Progressing, rule: node-starting, reason: NodeNotFound}
  - name: a pool that has launched nothing
    object: {apiVersion: karpenter.sh/v1, kind: NodePool, status: {conditions: [{type: Ready, status: "True"}, {type: NodeRegistrationHealthy, status: Unknown, reason: AwaitingReconciliation}]}}
    expect: {status: Ready, rule: ready}
  - name: its nodes never join
    object: {apiVersion: karpenter.sh/v1, kind: NodePool, status: {conditions: [{type: Ready, status: "True"}, {type: NodeRegistrationHealthy, status: "False", reason: RegistrationFailed}]}}
    expect: {status: Degraded, rule: nodes-not-registering}
  - name: no subnet matches
    object: {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, status: {conditions: [{type: SubnetsReady, status: "False", reason: SubnetsNotFound}, {type: Ready, status: "False", reason: UnhealthyDependents, message: "SubnetsReady=False"}]}}
    expect: {status: Degraded, rule: not-ready, message: SubnetsReady}
  - name: a disruption was called off
    object: {apiVersion: karpenter.sh/v1, kind: NodeClaim, status: {conditions: [{type: Ready, status: "True"}, {type: DisruptionReason, status: "False"}]}}
    expect: {status: Ready, rule: ready}
  - name: a static pool is short of nodes
    object: {apiVersion: karpenter.sh/v1, kind: NodePool, spec: {replicas: 3}, status: {nodes: 1, conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Progressing, rule: scaling-up, message: 1 of 3}
  - name: a static pool has its nodes
    object: {apiVersion: karpenter.sh/v1, kind: NodePool, spec: {replicas: 3}, status: {nodes: 3, conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: ready}
  - name: a static pool has nodes to lose
    object:
      apiVersion: karpenter.sh/v1
      kind: NodePool
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {replicas: 2}
      status: {nodes: 5, conditions: [{type: Ready, status: "True", observedGeneration: 1}]}
    expect: {status: Progressing, rule: scaling-down}
  - name: a pool applied together with its class
    object:
      apiVersion: karpenter.sh/v1
      kind: NodePool
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status:
        conditions:
          - {type: NodeClassReady, status: "False", reason: NodeClassReadinessUnknown}
          - {type: Ready, status: "False", reason: UnhealthyDependents}
    expect: {status: Progressing, rule: node-class-pending}
  - name: a node that has drifted
    object:
      apiVersion: karpenter.sh/v1
      kind: NodeClaim
      status: {conditions: [{type: Ready, status: "True"}, {type: Drifted, status: "True", reason: AMIDrift}]}
    expect: {status: Ready, warnings: [drifted]}
  - name: a node that is not what was asked for
    object:
      apiVersion: karpenter.sh/v1
      kind: NodeClaim
      status: {conditions: [{type: Ready, status: "True"}, {type: ConsistentStateFound, status: "False"}]}
    expect: {status: Ready, warnings: [inconsistent]}
