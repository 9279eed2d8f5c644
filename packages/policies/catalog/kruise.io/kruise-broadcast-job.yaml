apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kruise-broadcast-job
spec:
  description: A BroadcastJob is ready once its Pod has succeeded on every eligible node.
  sources:
    - https://github.com/openkruise/kruise/blob/HEAD/apis/apps/v1alpha1/broadcastjob_types.go
  match:
    - {group: apps.kruise.io, kind: BroadcastJob}
  variables:
    phase: status.?phase.orValue('')
    failed: status.?failed.orValue(0)
    progress: "'%d of %d Pods succeeded and %d failed'.format([status.?succeeded.orValue(0), status.?desired.orValue(0), variables.failed])"
  message: ${variables.progress}
  rules:
    # Under the Continue failure policy, a job completes even though Pods failed.
    - name: failed
      when: variables.phase == 'failed' || variables.phase == 'completed' && variables.failed > 0
      status: Failed
      final: true
      message: "${isTrue('Failed') ? condition('Failed').message : variables.progress}"
    - name: completed
      when: variables.phase == 'completed'
      status: Ready
      final: true
    - name: pods-failed
      when: variables.failed > 0
      status: Degraded
    - name: paused
      when: variables.phase == 'paused' || spec.?paused.orValue(false)
      status: Suspended
      message: Paused; ${variables.progress}
    # Under the Never completion policy, a job keeps running to serve nodes that join later.
    - name: caught-up
      when: >-
        spec.?completionPolicy.type.orValue('') == 'Never' && variables.phase == 'running'
        && status.?active.orValue(0) == 0 && status.?desired.orValue(0) > 0 && status.?succeeded.orValue(0) >= status.desired
      status: Ready
    - name: running
      status: Progressing
