apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: pod
spec:
  description: A Pod is ready when its Ready condition is true, or once it has run to success.
  sources:
    - https://github.com/kubernetes/website/blob/HEAD/content/en/docs/concepts/workloads/pods/pod-lifecycle.md
  match:
    - {group: "", kind: Pod}
  # These rules are for a Pod that is ending or has ended. Those of `pod-running` follow, and then those of
  # `pod-placing` and `pod-starting`. All read the variables of `pod-spec`, `pod-containers`, `pod-liveness` and `pod-evidence`.
  extends: pod-running

  # A custom kind of the same name need not make another.
  replacedWhen: >-
    word in ['Succeeded', 'Failed'] && metadata.?ownerReferences.orValue([]).exists(owner,
      owner.?apiVersion.orValue('v1').matches('^((apps|extensions|apps[.]kruise[.]io)/|v1$)')
      && owner.kind in ['ReplicaSet', 'StatefulSet', 'DaemonSet', 'ReplicationController'])

  rules:
    # The kubelet gives a server that it stops a last phase from its exit code. That is no outcome of any work.
    - name: shutting-down
      when: has(metadata.deletionTimestamp) && variables.keepsRunning
      status: Terminating
      reason: Terminating
      message: The Pod is shutting down
    # A StatefulSet makes it again under the same name, as a kubelet does its static Pods.
    - name: to-be-made-again
      is: [Succeeded, Failed]
      when: >-
        metadata.?ownerReferences.orValue([]).exists(owner,
          owner.kind == 'StatefulSet' || owner.kind == 'Node' && variables.keepsRunning)
      status: Degraded
      reason: ${firstOf(status.?reason, 'Stopped')}
      message: ${firstOf(status.?message, 'The Pod was stopped')}; its owner will make it again
    - name: stopped
      is: Succeeded
      when: variables.keepsRunning
      status: Failed
      final: true
      reason: ${firstOf(status.?reason, 'Stopped')}
      message: ${firstOf(status.?message, 'The Pod was stopped, though it is meant to keep running')}
    - name: succeeded
      is: Succeeded
      status: Ready
      final: true
      reason: Completed
      message: All containers have finished successfully
    - name: failed
      is: Failed
      status: Failed
      final: true
      reason: ${firstOf(status.?reason, variables.crashReason, 'PodFailed')}
      message: ${firstOf(status.?message, variables.crash, 'The Pod has failed')}
    - name: node-lost
      is: Unknown
      status: Unknown
      reason: ${firstOf(status.?reason, 'NodeLost')}
      message: ${firstOf(status.?message, 'Node ' + spec.?nodeName.orValue('unknown') + ' does not report on the Pod')}
