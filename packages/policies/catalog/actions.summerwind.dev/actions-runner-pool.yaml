apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: actions-runner-pool
spec:
  description: A pool of GitHub Actions runners is ready once it has as many ready runners as it wants.
  sources:
    - https://github.com/actions/actions-runner-controller/blob/HEAD/controllers/actions.summerwind.net/runnerdeployment_controller.go
    - https://github.com/actions/actions-runner-controller/blob/HEAD/controllers/actions.summerwind.net/runnerreplicaset_controller.go
    - https://github.com/actions/actions-runner-controller/blob/HEAD/controllers/actions.summerwind.net/runnerset_controller.go
  match:
    - {group: actions.summerwind.dev, kind: RunnerDeployment}
    - {group: actions.summerwind.dev, kind: RunnerReplicaSet}
    - {group: actions.summerwind.dev, kind: RunnerSet}
  message: ${variables.ready} of ${variables.wanted} runners are ready
  variables:
    wanted: spec.?replicas.or(status.?desiredReplicas).orValue(1)
    ready: status.?readyReplicas.orValue(0)
    existing: status.?replicas.orValue(variables.ready)
    updated: status.?updatedReplicas.orValue(variables.ready)
  rules:
    - name: scaling-down
      when: variables.existing > variables.wanted
      status: Progressing
      reason: ScalingDown
      message: ${variables.existing} runners remain, and ${variables.wanted} are wanted
    - name: ready
      when: has(status.readyReplicas) && variables.ready >= variables.wanted && variables.updated >= variables.wanted
      status: Ready
    - name: scaling
      status: Progressing
