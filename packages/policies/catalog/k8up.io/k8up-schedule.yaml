apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: k8up-schedule
spec:
  description: A Schedule is ready once its jobs are on the operator's timetable.
  sources:
    - https://github.com/k8up-io/k8up/blob/HEAD/operator/schedulecontroller/handler.go
  match:
    - {group: k8up.io, kind: Schedule}
  extends: ready-or-degraded
