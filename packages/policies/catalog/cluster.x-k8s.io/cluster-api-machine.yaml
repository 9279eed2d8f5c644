apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cluster-api-machine
spec:
  description: A machine is ready once it runs as a healthy node.
  sources:
    - https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/api/v1beta1/condition_consts.go
    - https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/docs/proposals/20240916-improve-status-in-CAPI-resources.md
    - https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/core/reconcilers/machine/machine_controller_inplace_update.go
  match:
    - {group: cluster.x-k8s.io, kind: Machine}
  extends: cluster-api-unready
  rules:
    # A failed machine is replaced, never repaired.
    - name: failed
      when: "!variables.paused && variables.phase == 'Failed'"
      status: Failed
      reason: ${status.?failureReason.orValue('Failed')}
      message: ${variables.failure}
    # In v1beta1, Ready leaves the node out.
    - name: node-not-healthy
      when: variables.settled && condition('NodeHealthy').present && !isTrue('NodeHealthy')
      status: Progressing
    - name: running
      when: variables.settled && variables.phase == 'Running'
      status: Ready
      reason: Running
      message: The machine runs as a node
  warnings:
    - {name: outdated, when: isFalse('UpToDate')}
