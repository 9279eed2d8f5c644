apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: actions-runner-autoscaler
spec:
  description: A HorizontalRunnerAutoscaler is ready once it has worked out how many runners are wanted.
  sources:
    - https://github.com/actions/actions-runner-controller/blob/HEAD/controllers/actions.summerwind.net/horizontalrunnerautoscaler_controller.go
  match:
    - {group: actions.summerwind.dev, kind: HorizontalRunnerAutoscaler}
  rules:
    - name: scaling
      when: has(status.desiredReplicas)
      status: Ready
      message: It wants ${status.desiredReplicas} runners
    - name: starting
      status: Progressing
      message: It has not worked out a number of runners yet
