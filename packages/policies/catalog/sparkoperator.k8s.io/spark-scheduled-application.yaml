apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: spark-scheduled-application
spec:
  description: A scheduled Spark application is ready once its schedule is accepted or, like a CronJob, while it is suspended.
  sources:
    - https://github.com/kubeflow/spark-operator/blob/HEAD/api/v1beta2/scheduledsparkapplication_types.go
  match:
    - {group: sparkoperator.k8s.io, kind: ScheduledSparkApplication}
  word: status.?scheduleState
  rules:
    - {name: invalid, is: FailedValidation, status: Degraded, reason: FailedValidation, message: "${status.?reason}"}
    - name: suspended
      when: spec.?suspend.orValue(false)
      status: Ready
      message: The schedule is suspended
    - name: scheduled
      is: Scheduled
      status: Ready
      message: The next run is at ${status.?nextRun.orValue('a time not yet set')}
    - {name: validating, status: Progressing, message: Waiting for the operator to accept the schedule}
