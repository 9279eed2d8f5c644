apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kruise-sidecar-set
spec:
  description: A SidecarSet is ready once the Pods that it should update are updated, and all its Pods are ready.
  sources:
    - https://github.com/openkruise/kruise/blob/HEAD/pkg/controller/sidecarset/sidecarset_processor.go
  match:
    - {group: apps.kruise.io, kind: SidecarSet}
  message: ${variables.updated} of ${variables.matched} Pods are updated, and ${variables.ready} are ready
  variables:
    matched: status.?matchedPods.orValue(0)
    updated: status.?updatedPods.orValue(0)
    ready: status.?readyPods.orValue(0)
    partition: spec.?updateStrategy.partition.orValue(0)
    heldBack: >-
      type(variables.partition) == int
      ? variables.partition : (variables.matched * int(variables.partition.replace('%', '')) + 99) / 100
    updatesAll: spec.?updateStrategy.type.orValue('') != 'NotUpdate' && !spec.?updateStrategy.selector.hasValue()
    outdated: variables.updatesAll && variables.updated < variables.matched - variables.heldBack
  rules:
    - name: uncounted
      when: "!has(status.matchedPods)"
      status: Progressing
      message: Its Pods have not been counted yet
    - name: paused
      when: variables.outdated && spec.?updateStrategy.paused.orValue(false)
      status: Suspended
    - name: updating
      when: variables.outdated || variables.ready < variables.matched
      status: Progressing
    - name: updated
      status: Ready
