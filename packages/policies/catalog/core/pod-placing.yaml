apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: pod-placing
spec:
  description: A part of `pod`. It judges a Pod that has no node, or whose node is down.
  sources:
    - https://github.com/kubernetes/autoscaler/blob/HEAD/cluster-autoscaler/processors/status/eventing_scale_up_processor.go
    - https://github.com/kubernetes-sigs/karpenter/blob/HEAD/pkg/controllers/provisioning/scheduling/events.go
  extends: pod-starting
  variables:
    claimNames: jsonPath('.spec.volumes[*].persistentVolumeClaim.claimName')
    awaitsClaim: isFalse('PodScheduled') && condition('PodScheduled').message.matches('(?i)PersistentVolumeClaim|persistent volumes')
    claims: "related.claims.transformMapEntry(_, o, {o.metadata.name: true})"
    missingClaims: variables.claimNames.filter(name, !(name in variables.claims))
    whyUnscheduled: >-
      cel.bind(parts, condition('PodScheduled').message.split(' preemption: '),
        size(parts) == 2 && parts[1].matches(variables.idleWords) ? parts[0].split(' no new claims')[0] : condition('PodScheduled').message)
    # An autoscaler's last word on the Pod.
    scaling: >-
      related.scalings.sortBy(e, firstOf(e.?series.lastObservedTime, e.?lastTimestamp, e.?eventTime)).last()
    # A kubelet that is up takes a Pod on sooner than this.
    timeToBeTaken: duration('15s')
    # The node is read only on a sign, since many may not read nodes and a large cluster has thousands.
    mayHaveLostNode: >-
      has(spec.nodeName) && !isTrue('Ready') && (size(variables.containers) == 0
        ? !condition('PodScheduled').present || since('PodScheduled') > variables.timeToBeTaken
        : size(variables.unready) == 0 || variables.events.exists(e, e.reason == 'NodeNotReady'))
  related:
    claims: {group: "", kind: PersistentVolumeClaim, name: "${variables.claimNames}"}
    node: {group: "", kind: Node, name: "${spec.nodeName}", causes: false}
    scalings:
      group: ""
      kind: Event
      fieldSelector: involvedObject.name=${metadata.?name},involvedObject.kind=Pod
      where: >-
        item.?reason.orValue('') in ['TriggeredScaleUp', 'NotTriggerScaleUp', 'FailedScaleUp', 'Nominated']
        && item.involvedObject.?uid.orValue('') in ['', metadata.?uid.orValue('')]
      causes: false
  rules:
    - name: claim-missing
      description: A volume's PersistentVolumeClaim is not there.
      when: variables.awaitsClaim && size(variables.missingClaims) > 0
      status: Degraded
      reason: MissingVolumeSource
      message: A volume needs PersistentVolumeClaim ${variables.missingClaims[0]}, which does not exist
    - name: claim-degraded
      when: variables.awaitsClaim && countOf(related.claims, 'Degraded') > 0
      status: Degraded
      message: ${worstOf(related.claims)}
    # It is stuck when the claim is.
    - name: claim-pending
      description: A claim has no volume yet. The Pod is stuck once the claim is.
      when: variables.awaitsClaim && countOf(related.claims, 'Progressing') > 0
      status: Progressing
      reason: Unschedulable
      message: ${worstOf(related.claims)}
    - name: gated
      description: The Pod has a scheduling gate (`SchedulingGated`).
      when: isFalse('PodScheduled') && condition('PodScheduled').reason == 'SchedulingGated'
      status: Progressing
    - name: room-being-made
      description: Room is being made for the Pod on a node.
      when: isFalse('PodScheduled') && has(status.nominatedNodeName)
      status: Progressing
      message: Room is being made on node ${status.nominatedNodeName}. ${variables.whyUnscheduled}
    - name: node-on-its-way
      description: >-
        The cluster autoscaler or Karpenter says in an Event on the Pod that a node is on its way. With another
        autoscaler, raise `--degraded-for`.
      when: isFalse('PodScheduled') && variables.scaling.?reason.orValue('') in ['TriggeredScaleUp', 'Nominated']
      status: Progressing
      reason: Unschedulable
      message: "A node is on its way: ${variables.scaling.?message}"
    # An autoscaler may yet add a node, so this is not a fault.
    - name: unscheduled
      description: No node fits the Pod (`Unschedulable`), and none is on its way.
      when: isFalse('PodScheduled')
      status: Progressing
      stuckAfter: 0s
      message: ${variables.whyUnscheduled}
    - name: node-down
      description: The Pod's node is down. The message names it, if you may read nodes.
      when: variables.mayHaveLostNode && related.node.exists(node, condition(node, 'Ready').present && !isTrue(node, 'Ready'))
      skipWithoutTime: true
      status: Progressing
      stuckAfter: 0s
      reason: NodeNotReady
      message: "Its node ${spec.nodeName} is not ready: ${firstOf(condition(related.node[0], 'Ready').message, 'it is down')}"
