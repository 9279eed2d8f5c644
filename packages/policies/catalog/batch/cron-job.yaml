apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cron-job
spec:
  description: A CronJob is ready once it exists, unless its latest finished run has failed.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/batch/v1/types.go
    - https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/controller/cronjob/cronjob_controllerv2.go
  match:
    - {group: batch, kind: CronJob}
  extends: cron-job-template
  variables:
    running: size(status.?active.orValue([])) > 0
    suspended: spec.?suspend.orValue(false)
    # The status alone can tell only while nothing runs.
    lastRunFailed: >-
      !variables.running && status.?lastScheduleTime.hasValue()
      && (!status.?lastSuccessfulTime.hasValue() || timestamp(status.lastSuccessfulTime) < timestamp(status.lastScheduleTime))
    lastJobFailed: >-
      (variables.running || variables.lastRunFailed) && variables.lastJob.optMap(job, isTrue(job, 'Failed')
        && job.metadata.?creationTimestamp.orValue('9') > status.?lastSuccessfulTime.orValue('')).orValue(false)
    corrected: variables.lastJobFailed && related.finishedJobs.exists(job, variables.templateChanged)
    # The longest that its schedule can leave between two runs, with a margin. A yearly one has none.
    longestGap: >-
      cel.bind(schedule, spec.?schedule.orValue('').trim(),
        schedule.matches('^(@hourly|[^ ]+( +[*?]){4})$') ? duration('2h')
        : schedule.matches('^(@daily|@midnight|([^ ]+ +){2}[*?]( +[*?]){2})$') ? duration('26h')
        : schedule.matches('^(@weekly|([^ ]+ +){2}([*?] +){2}[^ ]+)$') ? duration('170h')
        : schedule.matches('^(@monthly|([^ ]+ +){3}[*?] +[^ ]+)$') ? duration('1500h') : duration('100000h'))
    lastGoodTime: firstOf(status.?lastSuccessfulTime, metadata.?creationTimestamp)
    history: >-
      status.?lastSuccessfulTime.optMap(time, 'the last success was at ' + time).orValue('no run has ever succeeded')
  related:
    jobs: {group: batch, kind: Job, selector: "", ownedBy: self, causes: false}
  # A finished run says nothing about today once there has been another, or the template has been corrected.
  supersedes: >-
    item.apiVersion.startsWith('batch/') && item.kind == 'Job' && (isTrue(item, 'Complete') || isTrue(item, 'Failed'))
    && (related.jobs.exists(job, job.metadata.?creationTimestamp.orValue('') > item.metadata.?creationTimestamp.orValue(''))
      || !variables.suspended && variables.corrected)
  warnings:
    - name: last-run-failed
      description: >-
        The last run failed, and the template has been changed since. What a queue or a webhook added to the Job is no
        change.
      when: "!variables.suspended && variables.corrected"
      message: Job ${variables.lastJob.?metadata.name} failed, and the template has been changed since
  rules:
    - name: suspended
      when: variables.suspended
      status: Ready
      reason: Suspended
      message: The CronJob is suspended, and starts no Jobs
    - name: corrected
      when: variables.corrected
      status: Ready
      reason: Scheduled
      message: No run has finished since the template was changed
    - name: last-run-failed
      when: variables.lastRunFailed && status.?lastSuccessfulTime.hasValue()
      status: Degraded
      reason: LastRunFailed
      message: The run scheduled at ${status.lastScheduleTime} did not succeed; ${variables.history}
    - name: no-success-recorded
      when: variables.lastRunFailed
      status: Degraded
      reason: LastRunFailed
      message: The run scheduled at ${status.lastScheduleTime} did not succeed; ${variables.history}
    - name: previous-run-failed
      when: variables.lastJobFailed
      status: Degraded
      reason: LastRunFailed
      message: A run is under way, but Job ${variables.lastJob.?metadata.name} before it failed; ${variables.history}
    - name: running-after-no-failure
      when: variables.running && (variables.lastJob.hasValue() || !status.?lastSuccessfulTime.hasValue() && size(related.finishedJobs) == 0)
      status: Ready
      reason: Running
      message: Running ${status.active.map(job, job.?name.orValue('a Job')).join(', ')}
    # With no Jobs to go by, a gap that is longer than the schedule's shows runs that did not succeed.
    - name: earlier-runs-failed
      when: >-
        variables.running && status.?lastScheduleTime.hasValue() && variables.lastGoodTime != ''
        && timestamp(status.lastScheduleTime) - timestamp(variables.lastGoodTime) > variables.longestGap
      status: Degraded
      reason: LastRunFailed
      message: A run is under way, but those before it did not succeed; ${variables.history}
    - name: running
      when: variables.running
      status: Ready
      reason: Running
      message: Running ${status.active.map(job, job.?name.orValue('a Job')).join(', ')}
    - name: not-due
      when: "!status.?lastScheduleTime.hasValue()"
      status: Ready
      reason: Scheduled
      message: No run has been due yet
    - name: last-run-succeeded
      status: Ready
      reason: Scheduled
      message: Last succeeded at ${status.lastSuccessfulTime}
