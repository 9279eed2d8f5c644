apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openshift-deployment-config
spec:
  description: A DeploymentConfig is ready once its latest rollout is complete and exactly the wanted replicas are available.
  sources:
    - https://github.com/openshift/openshift-controller-manager/blob/HEAD/pkg/apps/deploymentconfig/deploymentconfig_controller.go
  match:
    - {group: apps.openshift.io, kind: DeploymentConfig}
  variables:
    # A test deployment is scaled to zero after each rollout.
    wanted: "spec.?test.orValue(false) ? 0 : spec.?replicas.orValue(0)"
    available: status.?availableReplicas.orValue(0)
  related:
    pods:
      group: ""
      kind: Pod
      selector: deployment=${metadata.?name}-${status.?latestVersion.orValue(0)}
      where: "!has(item.metadata.deletionTimestamp) && !(item.?status.phase.orValue('') in ['Succeeded', 'Failed'])"
      passOn: true
  rules:
    # Triggers do not fire while it is paused, so the status cannot show whether the template is rolled out.
    - name: paused
      when: spec.?paused.orValue(false)
      status: Suspended
      message: Rollouts are paused
    - name: rollout-failed
      when: isFalse('Progressing') && condition('Progressing').reason in ['ProgressDeadlineExceeded', 'RolloutCancelled']
      status: Failed
    - name: cannot-create
      when: isFalse('Progressing') || isTrue('ReplicaFailure')
      status: Degraded
    - name: rolled-out
      when: >-
        isTrue('Progressing') && condition('Progressing').reason == 'NewReplicationControllerAvailable' &&
        variables.available >= variables.wanted && status.?replicas.orValue(0) <= variables.wanted
      status: Ready
    # Progressing is Unknown until the deployer Pod runs, so these replicas are not the new rollout's.
    - name: down-before-rollout
      when: >-
        condition('Progressing').present && condition('Progressing').status == 'Unknown' &&
        isFalse('Available') && status.?unavailableReplicas.orValue(0) > 0
      status: Degraded
      message: ${status.unavailableReplicas} replicas are unavailable, and ${condition('Progressing').message}
    - name: rolling-out
      status: Progressing
      message: ${variables.available} of ${variables.wanted} replicas are available
