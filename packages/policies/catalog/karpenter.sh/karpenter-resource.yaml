apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: karpenter-resource
spec:
  description: A node pool, node class or node claim is ready once every condition that Karpenter sums up in Ready holds.
  sources:
    - https://github.com/kubernetes-sigs/karpenter/blob/HEAD/pkg/apis/v1/nodeclaim_status.go
    - https://github.com/kubernetes-sigs/karpenter/blob/HEAD/pkg/controllers/nodeclaim/lifecycle/initialization.go
    - https://github.com/kubernetes-sigs/karpenter/blob/HEAD/pkg/apis/v1/nodepool_status.go
    - https://github.com/kubernetes-sigs/karpenter/blob/HEAD/pkg/controllers/nodepool/readiness/controller.go
  match:
    - {group: karpenter.sh, kind: NodePool}
    - {group: karpenter.sh, kind: NodeClaim}
    - {group: karpenter.k8s.aws, kind: EC2NodeClass}
    - {group: karpenter.azure.com, kind: AKSNodeClass}
  extends: ready-or-degraded
  variables:
    disruptions: status.?conditions.orValue([]).filter(c, c.type.startsWith('Disrupt') && isTrue(c.type))
  rules:
    # A failed launch is retried, and leaves Launched and Ready Unknown.
    - name: launch-failed
      when: >-
        !isTrue('Launched') && !condition('Launched').stale &&
        !(condition('Launched').reason in ['', 'AwaitingReconciliation'])
      status: Degraded
    # Before v1, these two ordinary steps made Ready False.
    - name: node-starting
      when: >-
        isTrue('Launched') && ['Registered', 'Initialized'].exists(name, !isTrue(name) && condition(name).reason in
          ['NodeNotFound', 'NodeNotReady', 'StartupTaintsExist', 'KnownEphemeralTaintsExist', 'ResourceNotRegistered'])
      status: Progressing
    - name: node-class-pending
      when: >-
        !isFalse('ValidationSucceeded')
        && isFalse('NodeClassReady') && condition('NodeClassReady').reason == 'NodeClassReadinessUnknown'
      status: Progressing
    - name: nodes-not-registering
      when: isFalse('NodeRegistrationHealthy')
      status: Degraded
    # Ready leaves disruption out. Karpenter's own name for it is DisruptionReason.
    - name: being-disrupted
      when: size(variables.disruptions) > 0
      status: Suspended
      message: Karpenter has taken the node out of service (${condition(variables.disruptions[0].type).reason})
    # A static pool is Ready as soon as it is valid, before it has its nodes.
    - name: scaling-up
      when: kind == 'NodePool' && isTrue('Ready') && status.?nodes.orValue(0) < spec.?replicas.orValue(0)
      status: Progressing
      reason: ScalingUp
      message: The pool has ${status.?nodes.orValue(0)} of ${spec.replicas} nodes
    - name: scaling-down
      when: kind == 'NodePool' && isTrue('Ready') && spec.?replicas.hasValue() && status.?nodes.orValue(0) > spec.replicas
      status: Progressing
      reason: ScalingDown
      message: The pool has ${status.nodes} nodes, and wants ${spec.replicas}
  warnings:
    - name: drifted
      when: isTrue('Drifted')
      message: The node no longer matches its pool or class, and is due to be replaced
    - {name: inconsistent, when: isFalse('ConsistentStateFound')}
