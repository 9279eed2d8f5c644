apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: jaeger-instance
spec:
  description: A Jaeger instance is ready once the operator reports it as running.
  sources:
    - https://github.com/jaegertracing/jaeger-operator/blob/HEAD/apis/v1/jaeger_types.go
  match:
    - {group: jaegertracing.io, kind: Jaeger}
  word: status.?phase
  rules:
    - {name: running, is: Running, status: Ready, message: The instance is running}
    # The operator tries again after this phase.
    - name: provisioning-failed
      is: Failed
      status: Degraded
      message: The operator could not provision the instance; its log has the cause
    - {name: provisioning, status: Progressing, message: Waiting for the operator to provision the instance}
