apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kruise-united-deployment
spec:
  description: >-
    A UnitedDeployment is ready once all its replicas are ready, and updated unless a partition holds them back.
  sources:
    - https://github.com/openkruise/kruise-api/blob/HEAD/apps/v1alpha1/uniteddeployment_types.go
  match:
    - {group: apps.kruise.io, kind: UnitedDeployment}
  message: ${variables.ready} of ${variables.wanted} replicas are ready, and ${variables.updated} are updated
  variables:
    wanted: spec.?replicas.or(status.?replicas).orValue(1)
    ready: status.?readyReplicas.orValue(0)
    updated: status.?updatedReplicas.orValue(0)
    partitions: spec.?updateStrategy.manualUpdate.partitions.orValue({})
    outdated: >-
      variables.updated < variables.wanted
      && !variables.partitions.exists(subset, variables.partitions[?subset].hasValue() && variables.partitions[subset] > 0)
  rules:
    - name: subset-failed
      when: isTrue('SubsetFailure') || isFalse('SubsetProvisioned') || isFalse('SubsetUpdated')
      status: Degraded
      message: A subset cannot be made or updated
    - name: ready
      when: >-
        status.?replicas.orValue(-1) == variables.wanted && variables.ready >= variables.wanted && !variables.outdated
      status: Ready
    - name: rolling-out
      status: Progressing
