apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: suspended after a failed run
    object:
      apiVersion: batch/v1
      kind: CronJob
      spec: {suspend: true}
      status: {lastScheduleTime: "2026-01-02T03:00:00Z", lastSuccessfulTime: "2026-01-01T03:00:00Z"}
    expect: {status: Ready, rule: suspended, message: suspended}
  - name: a run is under way
    object:
      apiVersion: batch/v1
      kind: CronJob
      status:
        active: [{name: report-1}]
        lastScheduleTime: "2026-01-02T03:00:00Z"
        lastSuccessfulTime: "2026-01-01T03:00:00Z"
    expect: {status: Ready, rule: running, message: report-1}
  - name: never due
    object: {apiVersion: batch/v1, kind: CronJob}
    expect: {status: Ready, rule: not-due}
  - name: no success is recorded
    object: {apiVersion: batch/v1, kind: CronJob, status: {lastScheduleTime: "2026-01-01T03:00:00Z"}}
    expect: {status: Degraded, rule: no-success-recorded}
  - name: the latest run failed
    object:
      apiVersion: batch/v1
      kind: CronJob
      status: {lastScheduleTime: "2026-01-02T03:00:00Z", lastSuccessfulTime: "2026-01-01T03:00:00Z"}
    expect: {status: Degraded, rule: last-run-failed}
  - name: the latest run succeeded
    object:
      apiVersion: batch/v1
      kind: CronJob
      status: {lastScheduleTime: "2026-01-01T03:00:00Z", lastSuccessfulTime: "2026-01-01T03:00:09Z"}
    expect: {status: Ready, rule: last-run-succeeded}
  - name: the template was corrected after the failed run
    object:
      apiVersion: batch/v1
      kind: CronJob
      spec:
        schedule: 0 3 * * *
        jobTemplate: {spec: {template: {spec: {containers: [{image: a:2}]}}}}
      status: {lastScheduleTime: "2025-12-31T00:00:00Z"}
      metadata: {name: report}
    related:
      - apiVersion: batch/v1
        kind: Job
        metadata:
          name: report-1
          creationTimestamp: "2025-12-31T00:00:00Z"
          ownerReferences: [{name: report}]
        spec: {template: {spec: {containers: [{image: a:1}]}}}
        status: {conditions: [{type: Failed, status: "True"}]}
    expect: {status: Ready, rule: corrected, warnings: [last-run-failed]}
  - name: the template is as it was in the failed run
    object:
      apiVersion: batch/v1
      kind: CronJob
      spec:
        schedule: 0 3 * * *
        jobTemplate: {spec: {template: {spec: {containers: [{image: a:1}]}}}}
      status: {lastScheduleTime: "2025-12-31T00:00:00Z"}
      metadata: {name: report}
    related:
      - apiVersion: batch/v1
        kind: Job
        metadata:
          name: report-1
          creationTimestamp: "2025-12-31T00:00:00Z"
          ownerReferences: [{name: report}]
        spec: {template: {spec: {containers: [{image: a:1}]}}}
        status: {conditions: [{type: Failed, status: "True"}]}
    expect: {status: Degraded, warnings: []}
  - name: a run is under way after one that failed
    object:
      apiVersion: batch/v1
      kind: CronJob
      spec:
        schedule: 0 3 * * *
        jobTemplate: {spec: {template: {spec: {containers: [{image: a:1}]}}}}
      status:
        active: [{name: report-2}]
        lastScheduleTime: "2025-12-31T23:59:50Z"
        lastSuccessfulTime: "2025-12-30T00:00:00Z"
      metadata: {name: report}
    related:
      - apiVersion: batch/v1
        kind: Job
        metadata:
          name: report-1
          creationTimestamp: "2025-12-31T00:00:00Z"
          ownerReferences: [{name: report}]
        spec: {template: {spec: {containers: [{image: a:1}]}}}
        status: {conditions: [{type: Failed, status: "True"}]}
    expect: {status: Degraded, rule: previous-run-failed}
  - name: a run is under way after a long suspension
    object:
      apiVersion: batch/v1
      kind: CronJob
      spec:
        schedule: 0 3 * * *
        jobTemplate: {spec: {template: {spec: {containers: [{image: a:1}]}}}}
      status:
        active: [{name: report-2}]
        lastScheduleTime: "2025-12-31T23:59:50Z"
        lastSuccessfulTime: "2025-12-23T00:00:00Z"
      metadata: {name: report}
    related:
      - apiVersion: batch/v1
        kind: Job
        metadata:
          name: report-1
          creationTimestamp: "2025-12-31T00:00:00Z"
          ownerReferences: [{name: report}]
        spec: {template: {spec: {containers: [{image: a:1}]}}}
        status: {conditions: [{type: Complete, status: "True"}]}
    expect: {status: Ready, rule: running-after-no-failure}
  - name: a daily run is under way, nine days after the last success
    object:
      apiVersion: batch/v1
      kind: CronJob
      spec:
        schedule: 0 3 * * *
        jobTemplate: {spec: {template: {spec: {containers: [{image: a:1}]}}}}
      status:
        active: [{name: report-2}]
        lastScheduleTime: "2025-12-31T23:59:50Z"
        lastSuccessfulTime: "2025-12-23T00:00:00Z"
      metadata: {name: report}
    expect: {status: Degraded, rule: earlier-runs-failed}
  - name: a daily run is under way, a day after the last success
    object:
      apiVersion: batch/v1
      kind: CronJob
      spec:
        schedule: 0 3 * * *
        jobTemplate: {spec: {template: {spec: {containers: [{image: a:1}]}}}}
      status:
        active: [{name: report-2}]
        lastScheduleTime: "2025-12-31T23:59:50Z"
        lastSuccessfulTime: "2025-12-31T00:00:00Z"
      metadata: {name: report}
    related: []
    expect: {status: Ready, rule: running}
  - name: a run supersedes those before it
    object:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: report, annotations: {kready/ignore-warnings: LastRunFailed}}
      spec: {jobTemplate: {spec: {template: {spec: {containers: [{image: "a:1"}]}}}}}
      status: {lastScheduleTime: "2025-12-31T02:00:00Z"}
    related:
      - apiVersion: batch/v1
        kind: Job
        metadata: {name: first, creationTimestamp: "2025-12-31T01:00:00Z", ownerReferences: [{name: report}]}
        spec: {template: {spec: {containers: [{image: "a:1"}]}}}
        status: {conditions: [{type: Failed, status: "True"}]}
      - apiVersion: batch/v1
        kind: Job
        metadata: {name: second, creationTimestamp: "2025-12-31T02:00:00Z", ownerReferences: [{name: report}]}
        spec: {template: {spec: {containers: [{image: "a:1"}]}}}
        status: {conditions: [{type: Failed, status: "True"}]}
    expect: {status: Degraded, supersedes: [first]}
  - name: a correction supersedes every finished run, whether or not it is warned of
    object:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: report, annotations: {kready/ignore-warnings: LastRunFailed}}
      spec: {jobTemplate: {spec: {template: {spec: {containers: [{image: "a:2"}]}}}}}
      status: {lastScheduleTime: "2025-12-31T02:00:00Z"}
    related:
      - apiVersion: batch/v1
        kind: Job
        metadata: {name: first, creationTimestamp: "2025-12-31T01:00:00Z", ownerReferences: [{name: report}]}
        spec: {template: {spec: {containers: [{image: "a:1"}]}}}
        status: {conditions: [{type: Failed, status: "True"}]}
      - apiVersion: batch/v1
        kind: Job
        metadata: {name: second, creationTimestamp: "2025-12-31T02:00:00Z", ownerReferences: [{name: report}]}
        spec: {template: {spec: {containers: [{image: "a:1"}]}}}
        status: {conditions: [{type: Failed, status: "True"}]}
    expect: {status: Ready, supersedes: [first, second]}
