apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: complete
    object: {apiVersion: batch/v1, kind: Job, status: {conditions: [{type: Complete, status: "True"}]}}
    expect: {status: Ready, rule: complete}
  - name: complete, and being collected
    object:
      apiVersion: batch/v1
      kind: Job
      metadata: {deletionTimestamp: "2026-01-01T12:00:00Z"}
      status: {conditions: [{type: Complete, status: "True"}]}
    expect: {status: Ready, rule: complete}
  - name: out of retries
    object:
      apiVersion: batch/v1
      kind: Job
      status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, message: Too many failures}]}
    expect: {status: Failed, rule: failed, reason: BackoffLimitExceeded, message: Too many failures}
  - name: out of retries, with its Pod still there
    object:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: web, namespace: shop, uid: u1}
      spec: {selector: {matchLabels: {app: web}}}
      status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-a, namespace: shop, labels: {app: web}, ownerReferences: [{name: web, uid: u1}]}
        status: {phase: Failed}
    expect: {status: Failed, rule: failed, reason: BackoffLimitExceeded, message: "logs: 1"}
  - name: bound to fail while its Pods stop
    object:
      apiVersion: batch/v1
      kind: Job
      status: {conditions: [{type: FailureTarget, status: "True", reason: DeadlineExceeded}]}
    expect: {status: Failed, rule: failing, reason: DeadlineExceeded}
  - name: succeeded while its Pods stop
    object:
      apiVersion: batch/v1
      kind: Job
      status: {conditions: [{type: SuccessCriteriaMet, status: "True", reason: SuccessPolicy}]}
    expect: {status: Progressing, rule: finishing}
  - name: suspended
    object: {apiVersion: batch/v1, kind: Job, spec: {suspend: true}}
    expect: {status: Suspended, rule: suspended}
  - name: no parallelism
    object: {apiVersion: batch/v1, kind: Job, spec: {parallelism: 0}}
    expect: {status: Suspended, rule: suspended, message: parallelism}
  - name: resumed
    object:
      apiVersion: batch/v1
      kind: Job
      spec: {suspend: false}
      status: {active: 1, conditions: [{type: Suspended, status: "False", reason: JobResumed}]}
    expect: {status: Progressing, rule: running, message: "0 of 1 completions, 1 active"}
  - name: a manifest
    object: {apiVersion: batch/v1, kind: Job}
    expect: {status: Progressing, rule: not-started}
  - name: between attempts
    object: {apiVersion: batch/v1, kind: Job, status: {failed: 2}}
    expect: {status: Degraded, rule: backing-off, message: "2 failed"}
  - name: its Pod cannot pull its image
    object:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: web, namespace: shop, uid: u1}
      spec: {selector: {matchLabels: {app: web}}}
      status: {active: 1}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-a, namespace: shop, labels: {app: web}, ownerReferences: [{name: web, uid: u1}]}
        status:
          phase: Pending
          containerStatuses: [{name: app, image: "web:2", state: {waiting: {reason: ImagePullBackOff}}}]
    expect: {status: Degraded, rule: pods-degraded, reason: ImagePullBackOff}
  - name: a second attempt runs
    object:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: web, namespace: shop, uid: u1}
      spec: {selector: {matchLabels: {app: web}}}
      status: {active: 1, failed: 1}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-a, namespace: shop, labels: {app: web}, ownerReferences: [{name: web, uid: u1}]}
        status: {phase: Failed}
    expect: {status: Progressing, rule: running}
  - name: a quota refuses its Pods
    object:
      apiVersion: batch/v1
      kind: Job
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {startTime: "2025-12-31T23:59:00Z"}
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Event
        type: Warning
        involvedObject: {kind: Job, name: web}
        reason: FailedCreate
        message: "exceeded quota: small"
        lastTimestamp: "2025-12-31T23:59:30Z"
    expect: {status: Degraded, rule: pods-refused, message: exceeded quota}
  - name: a Pod has been made since the refusal
    object:
      apiVersion: batch/v1
      kind: Job
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {startTime: "2025-12-31T23:59:00Z"}
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Event
        type: Warning
        involvedObject: {kind: Job, name: web}
        reason: FailedCreate
        message: "exceeded quota: small"
        lastTimestamp: "2025-12-31T23:59:30Z"
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-0
          ownerReferences: [{name: web}]
          creationTimestamp: "2025-12-31T23:59:55Z"
          labels: {app: web}
        spec: {containers: [{name: app}], restartPolicy: Always}
        status: {phase: Pending}
    expect: {status: Progressing}
  - name: waiting in Kueue for quota
    object: &queued
      apiVersion: batch/v1
      kind: Job
      metadata: {name: train, namespace: shop, uid: u1, labels: {kueue.x-k8s.io/queue-name: gpu}}
      spec: {suspend: true}
    related:
      - &workload
        apiVersion: kueue.x-k8s.io/v1beta2
        kind: Workload
        metadata: {name: job-train-1, namespace: shop, labels: {kueue.x-k8s.io/job-uid: u1}}
        status: {conditions: [{type: QuotaReserved, status: "False", reason: Pending, message: insufficient quota for cpu}]}
    expect: {status: Progressing, rule: queued, reason: Pending, message: "Workload job-train-1: insufficient quota for cpu"}
  - name: admitted by Kueue, and still suspended
    object: *queued
    related: [{<<: *workload, status: {conditions: [{type: QuotaReserved, status: "True"}, {type: Admitted, status: "True"}]}}]
    expect: {status: Progressing, rule: queued, message: has yet to be resumed}
  - name: in a queue that does not exist
    object: *queued
    related: [{<<: *workload, status: {conditions: [{type: QuotaReserved, status: "False", reason: Inadmissible, message: no queue gpu}]}}]
    expect: {status: Degraded, rule: refused-by-kueue, reason: Inadmissible, message: no queue gpu}
  - name: its Workload has been deactivated
    object: *queued
    related: [{<<: *workload, spec: {active: false}}]
    expect: {status: Suspended, rule: paused-in-kueue}
  - name: Kueue has given up on it
    object: *queued
    related: [{<<: *workload, spec: {active: false}, status: {conditions: [{type: Evicted, status: "True", reason: DeactivatedDueToAdmissionCheck}]}}]
    expect: {status: Failed, rule: dropped-by-kueue, reason: DeactivatedDueToAdmissionCheck}
  - name: its Workload cannot be read
    object: *queued
    related: forbidden
    expect: {status: Suspended, rule: suspended, warnings: []}
  - name: the only Workload is another Job's
    object: *queued
    related: [{<<: *workload, metadata: {name: job-train-0, namespace: shop, labels: {kueue.x-k8s.io/job-uid: u0}}}]
    expect: {status: Suspended, rule: suspended}
