apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: pod-workload
spec:
  description: A part of the workloads. It says how many new Pods will do, and how far a rollout has got.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/apps/v1/types.go
  extends: pod-spec
  variables:
    wanted: "kind == 'DaemonSet' ? status.?desiredNumberScheduled.orValue(0) : spec.?replicas.orValue(1)"
    minReadyText: firstOf(metadata.?annotations[?'kready/min-ready'], asked.?minReady)
    # A percentage is rounded up.
    enough: >-
      variables.minReadyText == '' ? 0
      : variables.minReadyText.matches('^([1-9][0-9]?|100)%$')
        ? (int(variables.minReadyText.replace('%', '')) * variables.wanted + 99) / 100
      : variables.minReadyText.matches('^[1-9][0-9]{0,8}$') ? [int(variables.minReadyText), variables.wanted].min() : 0
    new: status.?updatedReplicas.or(status.?updatedNumberScheduled).orValue(status.?replicas.orValue(0))
    up: status.?availableReplicas.or(status.?numberAvailable).orValue(0)
    old: status.?replicas.or(status.?currentNumberScheduled).orValue(0) - variables.new
    # Where old Pods are kept on purpose, they would count as ready and as settled for the new ones.
    keepsOld: >-
      variables.old > 0
      && (spec.?updateStrategy.type.orValue('') == 'OnDelete' || spec.?updateStrategy.rollingUpdate.partition.orValue(0) > 0)
    # It is 0 where all are needed.
    minReady: "variables.enough == 0 || variables.keepsOld ? 0 : variables.enough"
    # Only the Pods themselves can show that those that are up are new ones.
    mayHaveEnough: variables.minReady > 0 && variables.up >= variables.minReady
  # The new Pods that have been made, and those of them that must be up.
  progress: variables.new + variables.up - variables.old
  supersedes: variables.minReady > 0 && item.kind in ['Pod', 'ReplicaSet']
  warnings:
    - name: bad-min-ready
      description: >-
        The annotation `kready/min-ready` is neither a whole number above 0 nor a percentage, so all Pods are needed.
      when: variables.minReadyText != '' && variables.enough == 0 && variables.wanted > 0
      message: The annotation kready/min-ready must be a whole number above 0 or a percentage, so all Pods are needed
