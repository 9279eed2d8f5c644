apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kruise-image-pull-job
spec:
  description: An ImagePullJob is ready once every node has the image.
  sources:
    - https://github.com/openkruise/kruise/blob/HEAD/pkg/controller/imagepulljob/imagepulljob_controller.go
  match:
    - {group: apps.kruise.io, kind: ImagePullJob}
  message: ${variables.pulled} of ${variables.wanted} nodes have the image
  variables:
    wanted: status.?desired.orValue(0)
    pulled: status.?succeeded.orValue(0)
  rules:
    - name: failed
      when: status.?completionTime.hasValue() && variables.pulled < variables.wanted
      status: Failed
      final: true
    - name: completed
      when: status.?completionTime.hasValue()
      status: Ready
      final: true
    - name: pull-failed
      when: status.?failed.orValue(0) > 0
      status: Degraded
    # A job whose completion policy is Never has no end.
    - name: pulled
      when: variables.wanted > 0 && variables.pulled >= variables.wanted
      status: Ready
    - name: pulling
      status: Progressing
