apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: ocm-manifest-work
spec:
  description: >-
    A ManifestWork is ready once its manifests are applied and exist on the managed cluster. They may not be healthy
    yet.
  sources:
    - https://github.com/open-cluster-management-io/api/blob/HEAD/work/v1/types.go
  match:
    - {group: work.open-cluster-management.io, kind: ManifestWork}
  rules:
    - name: apply-failed
      when: isFalse('Applied') || isTrue('Degraded')
      status: Degraded
    - name: progressing
      when: isTrue('Progressing')
      status: Progressing
    - name: available
      when: isTrue('Applied') && isTrue('Available')
      status: Ready
    - name: applying
      status: Progressing
      message: Its manifests are not all on the cluster yet
