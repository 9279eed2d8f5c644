apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: metal3-data-image
spec:
  description: A DataImage is ready once it is attached to its host.
  sources:
    - https://github.com/metal3-io/baremetal-operator/blob/HEAD/apis/metal3.io/v1alpha1/dataimage_types.go
  match:
    - {group: metal3.io, kind: DataImage}
  rules:
    - name: error
      when: status.?error.message.orValue('') != ''
      status: Degraded
      message: ${status.error.message}
    - name: attached
      when: has(spec.url) && status.?attachedImage.url.orValue('') == spec.url
      status: Ready
      message: The image is attached
    - name: attaching
      status: Progressing
      message: The image is not attached yet
