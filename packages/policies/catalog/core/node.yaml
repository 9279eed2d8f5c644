apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: node
spec:
  description: A Node is ready when its kubelet says so, its network is set up and it is short of nothing.
  sources:
    - https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/kubelet/nodestatus/setters.go
  match:
    - {group: "", kind: Node}
  warnings:
    # This does not block, since the cloud's controller is often installed only once the nodes are ready.
    - name: uninitialized
      description: No cloud controller has taken the node on.
      when: spec.?taints.orValue([]).exists(taint, taint.key == 'node.cloudprovider.kubernetes.io/uninitialized')
      message: No cloud controller has initialized the node, so ordinary Pods cannot be scheduled on it
    - name: kubelet-warning
      description: Its kubelet is ready, with a warning.
      when: "isTrue('Ready') && condition('Ready').message.contains('WARNING: ')"
  rules:
    # A kubelet gives the same reason for every wait on its way up, such as a missing network plugin.
    - name: kubelet-not-ready
      when: isFalse('Ready')
      status: Progressing
    - name: kubelet-silent
      when: condition('Ready').present && !isTrue('Ready')
      status: Degraded
    - name: network-unavailable
      when: isTrue('NetworkUnavailable')
      status: Progressing
    - name: under-pressure
      when: isTrue('MemoryPressure') || isTrue('DiskPressure') || isTrue('PIDPressure')
      status: Degraded
    - name: cordoned
      when: isTrue('Ready') && spec.?unschedulable.orValue(false)
      status: Ready
      reason: SchedulingDisabled
      message: The node is ready, but cordoned
    - name: ready
      when: isTrue('Ready')
      status: Ready
    - name: registering
      status: Progressing
      reason: NotReported
      message: The kubelet has not reported yet
