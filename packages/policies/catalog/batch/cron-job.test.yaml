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
  - name: a queue and a webhook have added to the failed Job
    object: &report
      apiVersion: batch/v1
      kind: CronJob
      metadata: &editedBefore {name: report, generation: 2, managedFields: [{time: "2025-12-30T00:00:00Z", fieldsV1: {"f:spec": {}}}]}
      spec:
        jobTemplate:
          spec:
            template: &plain
              spec:
                containers: [{name: main, image: "shop/report:1", env: [{name: A}], resources: {limits: {memory: 1Gi}}}]
                tolerations: [{key: batch}]
      status: {lastScheduleTime: "2025-12-31T00:00:00Z"}
    related:
      - &run
        apiVersion: batch/v1
        kind: Job
        metadata: &made {name: report-1, creationTimestamp: "2025-12-31T00:00:00Z", ownerReferences: [{name: report}]}
        spec:
          template: &added
            metadata: {labels: {kueue.x-k8s.io/podset: main}}
            spec:
              initContainers: [{name: setup, image: "mesh/setup:1"}]
              containers:
                - {name: proxy, image: "mesh/proxy:1"}
                - name: main
                  image: mirror.example.com/hub/shop/report:1@sha256:abc
                  env: [{name: PROXY}, {name: A}]
                  resources: {limits: {memory: 1Gi, cpu: "1"}, requests: {cpu: "1"}}
              tolerations: [{key: batch}, {key: spot}]
              nodeSelector: {pool: spot}
              schedulingGates: [{name: kueue.x-k8s.io/topology}]
        status: {conditions: [{type: Failed, status: "True"}]}
    expect: {status: Degraded, warnings: [], supersedes: []}
  - name: the same, and only a label of the CronJob has been edited since
    object:
      <<: *report
      metadata:
        <<: &editedAfter {name: report, generation: 2, managedFields: [{time: "2025-12-31T01:00:00Z", fieldsV1: {"f:spec": {}}}]}
        generation: 1
    related: [*run]
    expect: {status: Degraded, warnings: []}
  - name: the same, with no record of edits
    object:
      <<: *report
      metadata: {name: report}
      spec: {jobTemplate: {spec: {template: *plain}}}
    related:
      - <<: *run
        metadata: *made
        spec: {template: *added}
    expect: {status: Degraded, warnings: []}
  - name: the same, after another edit, where the Job shows what was sent
    object:
      <<: *report
      metadata: *editedAfter
      spec: {jobTemplate: {spec: {template: *plain}}}
    related:
      - <<: *run
        metadata: {<<: *made, managedFields: [{fieldsV1: {"f:spec": {"f:template": {"f:spec": {"f:restartPolicy": {}, "f:tolerations": {}, "f:containers": {'k:{"name":"main"}': {"f:env": {".": {}, 'k:{"name":"A"}': {}}, "f:resources": {"f:limits": {"f:memory": {}}}}}}}}}}]}
        spec: {template: *added}
    expect: {status: Degraded, warnings: []}
  - name: a queue has placed the Job, and the schedule has been edited since
    object:
      <<: *report
      metadata: *editedAfter
      spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: main, image: "shop/report:1"}]}}}}}
    related:
      - <<: *run
        metadata: {<<: *made, managedFields: [{fieldsV1: {"f:spec": {}}}, {manager: kueue, fieldsV1: {"f:spec": {}}}]}
        spec: {template: {spec: {containers: [{name: main, image: "shop/report:1"}], nodeSelector: {pool: spot}, tolerations: [{key: spot}]}}}
    expect: {status: Degraded, warnings: []}
  - name: a webhook has overwritten a value
    object:
      <<: *report
      metadata: *editedBefore
      spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: main, image: "shop/report:1", imagePullPolicy: Never}]}}}}}
    related:
      - <<: *run
        metadata: *made
        spec: {template: {spec: {containers: [{name: main, image: "shop/report:1", imagePullPolicy: Always}]}}}
    expect: {status: Degraded, warnings: []}
  - name: a webhook has spelt out the image
    object:
      <<: *report
      metadata: *editedAfter
      spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: main, image: "docker.io/library/busybox"}]}}}}}
    related:
      - <<: *run
        metadata: *made
        spec: {template: {spec: {containers: [{name: main, image: "mirror.example.com/busybox:latest"}]}}}
    expect: {status: Degraded, warnings: []}
  - name: the tag has been corrected, beside what was added
    object:
      <<: *report
      metadata: *editedAfter
      spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: main, image: "shop/report:2"}]}}}}}
    related:
      - <<: *run
        metadata: *made
        spec: {template: *added}
    expect: {status: Ready, rule: corrected}
  - name: the image has been corrected to one whose name is the end of the old
    object:
      <<: *report
      metadata: *editedAfter
      spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: main, image: "port:1"}]}}}}}
    related:
      - <<: *run
        metadata: *made
        spec: {template: {spec: {containers: [{name: main, image: "report:1"}]}}}
    expect: {status: Ready, rule: corrected}
  - name: the registry has been corrected, after a Job that ran out of time
    object:
      <<: *report
      metadata: *editedAfter
      spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: main, image: "ghcr.io/shop/report:1"}]}}}}}
    related:
      - <<: *run
        metadata: *made
        spec: {template: {spec: {containers: [{name: main, image: "gchr.io/shop/report:1"}]}}}
        status: {conditions: [{type: Failed, status: "True", reason: DeadlineExceeded}]}
    expect: {status: Ready, rule: corrected}
  - name: a limit has been raised
    object:
      <<: *report
      metadata: *editedAfter
      spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: main, image: "shop/report:1", resources: {limits: {memory: 2Gi}}}]}}}}}
    related:
      - <<: *run
        metadata: *made
        spec: {template: *added}
    expect: {status: Ready, rule: corrected}
  - name: a variable has been added
    object:
      <<: *report
      metadata: *editedAfter
      spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: main, image: "shop/report:1", env: [{name: A}, {name: B}]}]}}}}}
    related:
      - <<: *run
        metadata: *made
        spec: {template: *added}
    expect: {status: Ready, rule: corrected}
  - name: the arguments have been reordered
    object:
      <<: *report
      metadata: *editedAfter
      spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: main, image: "shop/report:1", args: [a, b]}]}}}}}
    related:
      - <<: *run
        metadata: *made
        spec: {template: {spec: {containers: [{name: main, image: "shop/report:1", args: [b, a]}]}}}
    expect: {status: Ready, rule: corrected}
  - name: an argument has been removed
    object:
      <<: *report
      metadata: {name: report}
      spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: main, image: "shop/report:1", args: [a]}]}}}}}
    related:
      - <<: *run
        metadata: *made
        spec: {template: {spec: {containers: [{name: main, image: "shop/report:1", args: [a, b]}]}}}
    expect: {status: Ready, rule: corrected}
  - name: a variable has been removed
    object:
      <<: *report
      metadata: *editedAfter
      spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: main, image: "shop/report:1"}]}}}}}
    related:
      - <<: *run
        metadata: *made
        spec: {template: {spec: {containers: [{name: main, image: "shop/report:1", env: [{name: A}]}]}}}
    expect: {status: Ready, rule: corrected}
  - name: a variable that was sent has been removed, by an edit that left no time
    object:
      <<: *report
      metadata: *editedBefore
      spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: main, image: "shop/report:1", env: [{name: A}]}]}}}}}
    related:
      - <<: *run
        metadata: {<<: *made, managedFields: [{fieldsV1: {"f:spec": {"f:template": {"f:spec": {"f:restartPolicy": {}, "f:containers": {'k:{"name":"main"}': {"f:env": {'k:{"name":"A"}': {}, 'k:{"name":"B"}': {}}}}}}}}}]}
        spec: {template: {spec: {containers: [{name: main, image: "shop/report:1", env: [{name: A}, {name: B}]}]}}}
    expect: {status: Ready, rule: corrected}
  - name: a key of the node selector has been removed
    object:
      <<: *report
      metadata: *editedAfter
      spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: main, image: "shop/report:1"}], nodeSelector: {os: linux}}}}}}
    related:
      - <<: *run
        metadata: {<<: *made, managedFields: [{fieldsV1: {"f:spec": {"f:template": {"f:spec": {"f:restartPolicy": {}, "f:nodeSelector": {}}}}}}]}
        spec: {template: {spec: {containers: [{name: main, image: "shop/report:1"}], nodeSelector: {os: linux, pool: gone}}}}
    expect: {status: Ready, rule: corrected}
  - name: a toleration has been removed
    object:
      <<: *report
      metadata: *editedAfter
      spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: main, image: "shop/report:1"}]}}}}}
    related:
      - <<: *run
        metadata: {<<: *made, managedFields: [{fieldsV1: {"f:spec": {"f:template": {"f:spec": {"f:restartPolicy": {}, "f:tolerations": {}}}}}}]}
        spec: {template: {spec: {containers: [{name: main, image: "shop/report:1"}], tolerations: [{key: spot}]}}}
    expect: {status: Ready, rule: corrected}
  - name: the deadline has been raised
    object:
      <<: *report
      metadata: *editedAfter
      spec: {jobTemplate: {spec: {activeDeadlineSeconds: 600, template: {spec: {containers: [{name: main, image: "shop/report:1"}]}}}}}
    related:
      - <<: *run
        metadata: *made
        spec: {activeDeadlineSeconds: 60, template: {spec: {containers: [{name: main, image: "shop/report:1"}]}}}
    expect: {status: Ready, rule: corrected}
  - name: the deadline has been removed
    object:
      <<: *report
      metadata: *editedAfter
      spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: main, image: "shop/report:1"}]}}}}}
    related:
      - <<: *run
        metadata: *made
        spec: {activeDeadlineSeconds: 60, template: {spec: {containers: [{name: main, image: "shop/report:1"}]}}}
    expect: {status: Ready, rule: corrected}
  - name: an annotation now keeps a sidecar out
    object:
      <<: *report
      metadata: *editedAfter
      spec: {jobTemplate: {spec: {template: {metadata: {annotations: {sidecar.istio.io/inject: "false"}}, spec: {containers: [{name: main, image: "shop/report:1"}]}}}}}
    related:
      - <<: *run
        metadata: *made
        spec: {template: {spec: {containers: [{name: main, image: "shop/report:1"}]}}}
    expect: {status: Ready, rule: corrected}
  - name: only the version of the chart is new
    object:
      <<: *report
      metadata: *editedAfter
      spec: {jobTemplate: {spec: {template: {metadata: {labels: {helm.sh/chart: shop-2}}, spec: {containers: [{name: main, image: "shop/report:1"}]}}}}}
    related:
      - <<: *run
        metadata: *made
        spec: {template: {metadata: {labels: {helm.sh/chart: shop-1}}, spec: {containers: [{name: main, image: "shop/report:1"}]}}}
    expect: {status: Degraded, warnings: []}
