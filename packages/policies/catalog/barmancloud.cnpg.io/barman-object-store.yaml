apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: barman-object-store
spec:
  description: An ObjectStore says where backups go. The Cluster and its Backups report whether that works.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/barmancloud.cnpg.io
  match:
    - {group: barmancloud.cnpg.io, kind: ObjectStore}
  extends: configuration
