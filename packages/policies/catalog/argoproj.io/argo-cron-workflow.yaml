apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: argo-cron-workflow
spec:
  description: A CronWorkflow is ready unless its controller reports that it cannot submit workflows.
  sources:
    - https://github.com/argoproj/argo-workflows/blob/HEAD/pkg/apis/workflow/v1alpha1/cron_workflow_types.go
  match:
    - {group: argoproj.io, kind: CronWorkflow}
  rules:
    - name: invalid-spec
      when: isTrue('SpecError')
      status: Degraded
    - name: submission-error
      when: isTrue('SubmissionError')
      status: Degraded
    # No status is written before the first run, which may be days away.
    - name: scheduled
      status: Ready
      message: "${spec.?suspend.orValue(false) ? 'The schedule is suspended' : 'No scheduling error is reported'}"
  warnings:
    - name: never-succeeded
      when: status.?failed.orValue(0) > 0 && status.?succeeded.orValue(0) == 0
      message: ${status.failed} of its workflows have failed, and none has succeeded
    - name: stopped
      when: status.phase == 'Stopped'
      message: Its stop strategy has ended the schedule
