apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: metal3-configuration
spec:
  description: These Metal3 kinds are settings and records, with no status.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/metal3.io
  match:
    - {group: metal3.io, kind: HostUpdatePolicy}
    - {group: metal3.io, kind: FirmwareSchema}
    - {group: metal3.io, kind: HardwareData}
  extends: configuration
