apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: metal3-firmware
spec:
  description: >-
    A host's firmware settings or components are ready once they are valid and no change is waiting to be applied.
  sources:
    - https://github.com/metal3-io/baremetal-operator/blob/HEAD/apis/metal3.io/v1alpha1/hostfirmwaresettings_types.go
    - https://github.com/metal3-io/baremetal-operator/blob/HEAD/apis/metal3.io/v1alpha1/hostfirmwarecomponents_types.go
  match:
    - {group: metal3.io, kind: HostFirmwareSettings}
    - {group: metal3.io, kind: HostFirmwareComponents}
  rules:
    - name: invalid
      when: isFalse('Valid')
      status: Degraded
    - name: applied
      when: "!isTrue('ChangeDetected') && isTrue('Valid')"
      status: Ready
    - name: applying
      status: Progressing
      message: The host does not have these settings yet
