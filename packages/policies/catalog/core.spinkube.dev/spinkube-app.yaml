apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: spinkube-app
spec:
  description: A Spin app is ready once its Deployment, whose conditions it mirrors, has rolled out and its replicas are ready.
  sources:
    - https://github.com/spinkube/spin-operator/blob/HEAD/internal/controller/spinapp_controller.go
  match:
    - {group: core.spinkube.dev, kind: SpinApp}
    - {group: core.spinoperator.dev, kind: SpinApp}
  variables:
    ready: status.?readyReplicas.orValue(0)
    wanted: "spec.?enableAutoscaling.orValue(false) ? 0 : spec.?replicas.orValue(1)"
    rolledOut: condition('Progressing').reason == 'NewReplicaSetAvailable'
  rules:
    # The conditions carry no generation, so a missed deadline may belong to an earlier spec.
    - name: rollout-stuck
      when: "!variables.rolledOut && isFalse('Progressing')"
      status: Degraded
    - name: unavailable
      when: variables.rolledOut && isFalse('Available')
      status: Degraded
    - name: scaling-down
      when: variables.wanted > 0 && variables.ready > variables.wanted
      status: Progressing
      reason: ScalingDown
      message: ${variables.ready} replicas remain, and ${variables.wanted} are wanted
    - name: available
      when: variables.rolledOut && variables.ready >= variables.wanted && isTrue('Available')
      status: Ready
    - name: rolling-out
      status: Progressing
      message: Waiting for the rollout; ${variables.ready} replicas are ready
