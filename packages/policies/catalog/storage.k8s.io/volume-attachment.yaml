apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: volume-attachment
spec:
  description: A VolumeAttachment is ready once the volume is attached to its node.
  sources:
    - The OpenAPI schema that kube-apiserver 1.34 serves.
  match:
    - {group: storage.k8s.io, kind: VolumeAttachment}
  rules:
    - name: cannot-detach
      when: status.?detachError.hasValue()
      status: Degraded
      reason: DetachError
      message: ${status.detachError.?message}
    - name: attached
      when: status.?attached.orValue(false)
      status: Ready
      reason: Attached
      message: Attached to ${spec.?nodeName.orValue('its node')}
    - name: cannot-attach
      when: status.?attachError.hasValue()
      status: Degraded
      reason: AttachError
      message: ${status.attachError.?message}
    - name: attaching
      status: Progressing
      reason: Attaching
      message: Waiting for ${spec.?attacher.orValue('the driver')} to attach the volume
