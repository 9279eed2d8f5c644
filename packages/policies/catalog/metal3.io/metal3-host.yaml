apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: metal3-host
spec:
  description: A BareMetalHost is ready once it is provisioned, or available if nothing is to be put on it.
  sources:
    - https://github.com/metal3-io/baremetal-operator/blob/HEAD/apis/metal3.io/v1alpha1/baremetalhost_types.go
  match:
    - {group: metal3.io, kind: BareMetalHost}
  word: status.?provisioning.state
  message: The host is ${firstOf(word, 'not registered yet')}
  variables:
    operation: status.?operationalStatus.orValue('')
    wantedImage: spec.?image.url.orValue('')
    imageChanged: >-
      variables.wantedImage != ''
      && variables.wantedImage != status.?provisioning.image.url.orValue(variables.wantedImage)
  rules:
    - name: paused
      when: variables.operation == 'detached' || 'baremetalhost.metal3.io/paused' in metadata.?annotations.orValue({})
      status: Suspended
      message: The host is paused or detached
    - name: error
      when: variables.operation == 'error'
      status: Degraded
      message: ${firstOf(status.?errorMessage, status.?errorType)}
    - name: servicing
      when: variables.operation == 'servicing'
      status: Progressing
      message: The host is being serviced
    - name: provisioned
      is: [provisioned, externally provisioned]
      when: "!variables.imageChanged"
      status: Ready
    - name: available
      is: [available, ready]
      when: variables.wantedImage == '' && !spec.?customDeploy.hasValue()
      status: Ready
    - name: unmanaged
      is: unmanaged
      status: Suspended
      message: The host is not managed, since it has no BMC details
    - name: provisioning
      status: Progressing
