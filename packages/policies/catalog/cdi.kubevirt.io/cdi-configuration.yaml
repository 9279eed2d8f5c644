apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cdi-configuration
spec:
  description: These kinds of the data importer are settings and sources. Their status only repeats what is in force.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/cdi.kubevirt.io
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/migrations.kubevirt.io
  match:
    - {group: cdi.kubevirt.io, kind: StorageProfile}
    - {group: cdi.kubevirt.io, kind: CDIConfig}
    - {group: cdi.kubevirt.io, kind: VolumeCloneSource}
    - {group: cdi.kubevirt.io, kind: VolumeImportSource}
    - {group: cdi.kubevirt.io, kind: VolumeUploadSource}
    - {group: migrations.kubevirt.io, kind: MigrationPolicy}
  extends: configuration
