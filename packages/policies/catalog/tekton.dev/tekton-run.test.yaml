apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: finished with skipped tasks
    object:
      apiVersion: tekton.dev/v1
      kind: PipelineRun
      status: {conditions: [{type: Succeeded, status: "True", reason: Completed}]}
    expect: {status: Ready, rule: succeeded, reason: Completed}
  - name: timed out
    object:
      apiVersion: tekton.dev/v1
      kind: PipelineRun
      status: {conditions: [{type: Succeeded, status: "False", reason: PipelineRunTimeout, message: not done within 1h}]}
    expect: {status: Failed, rule: failed, reason: PipelineRunTimeout, message: "not done within 1h"}
  - name: held back
    object:
      apiVersion: tekton.dev/v1
      kind: PipelineRun
      spec: {status: PipelineRunPending}
      status: {conditions: [{type: Succeeded, status: "Unknown", reason: PipelineRunPending}]}
    expect: {status: Suspended, rule: held}
  - name: running
    object:
      apiVersion: tekton.dev/v1
      kind: PipelineRun
      status: {conditions: [{type: Succeeded, status: "Unknown", reason: Running, message: 2 tasks remain}]}
    expect: {status: Progressing, rule: running, reason: Running, message: "2 tasks remain"}
  - name: an attempt failed and will be repeated
    object:
      apiVersion: tekton.dev/v1
      kind: TaskRun
      status: {conditions: [{type: Succeeded, status: "Unknown", reason: ToBeRetried}]}
    expect: {status: Degraded, rule: in-trouble, reason: ToBeRetried}
  - name: no node has room for its Pod
    object:
      apiVersion: tekton.dev/v1
      kind: TaskRun
      status: {conditions: [{type: Succeeded, status: Unknown, reason: ExceededNodeResources}]}
    expect: {status: Degraded, rule: in-trouble}
  - name: succeeded past a failed step
    object:
      apiVersion: tekton.dev/v1
      kind: TaskRun
      status: {steps: [{name: lint, terminated: {exitCode: 1}}], conditions: [{type: Succeeded, status: "True"}]}
    expect: {status: Ready, warnings: [step-failed]}
  - name: one task failed, one was cancelled and one may fail
    object: &pipeline
      apiVersion: tekton.dev/v1
      kind: PipelineRun
      status:
        conditions: [{type: Succeeded, status: "False", reason: Failed, message: 2 tasks failed}]
        childReferences: [{kind: TaskRun, name: ci-docs}, {kind: TaskRun, name: ci-lint}, {kind: TaskRun, name: ci-test}]
    related:
      - &task
        apiVersion: tekton.dev/v1
        kind: TaskRun
        metadata: {name: ci-test}
        status:
          conditions: [{type: Succeeded, status: "False", reason: StepFailed, message: '"step-unit" exited with code 2'}]
          steps: [{name: unit, terminated: {exitCode: 2}}]
      - {<<: *task, metadata: {name: ci-docs}, status: {conditions: [{type: Succeeded, status: "False", reason: TaskRunCancelled}]}}
      - {<<: *task, metadata: {name: ci-lint}, status: {conditions: [{type: Succeeded, status: "False", reason: FailureIgnored}]}}
    expect: {status: Failed, reason: Failed, message: 'TaskRun ci-test: "step-unit" exited with code 2; 2 tasks failed'}
  - name: its tasks cannot be read
    object: *pipeline
    related: forbidden
    expect: {status: Failed, message: 2 tasks failed, warnings: []}
  - name: the message does not name the step
    object:
      <<: *task
      status:
        conditions: [{type: Succeeded, status: "False", reason: Failed, message: OOMKilled}]
        steps:
          - {name: lint, terminationReason: Continued, terminated: {exitCode: 1}}
          - {name: unit, terminationReason: OOMKilled, terminated: {exitCode: 137}}
    expect: {status: Failed, message: "Step unit failed: OOMKilled"}
  - name: a PipelineRun says Running while its task cannot start
    steps:
      - name: a quota refuses the Pod
        object:
          apiVersion: tekton.dev/v1
          kind: PipelineRun
          metadata: {name: build, namespace: ci}
          status: {childReferences: [{kind: TaskRun, name: build-test}], conditions: [{type: Succeeded, status: Unknown, reason: Running}]}
        related:
          - &waiting
            apiVersion: tekton.dev/v1
            kind: TaskRun
            metadata: {name: build-test, namespace: ci}
            status: {conditions: [{type: Succeeded, status: Unknown, reason: ExceededResourceQuota, message: exceeded quota}]}
        expect: {status: Degraded, rule: task-in-trouble, message: exceeded quota}
      - name: no node fits the Pod
        related:
          - &unplaced {<<: *waiting, status: {podName: build-test-pod, conditions: [{type: Succeeded, status: Unknown, reason: ExceededNodeResources}]}}
          - &unplacedPod
            apiVersion: v1
            kind: Pod
            metadata: {name: build-test-pod, namespace: ci}
            status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: 1 Insufficient cpu}]}
        expect: {status: Progressing, rule: task-waiting, message: Insufficient cpu}
      - name: the task runs
        related: [{<<: *waiting, status: {conditions: [{type: Succeeded, status: Unknown, reason: Running}]}}]
        expect: {status: Progressing, rule: running}
  - name: a TaskRun leaves it to its Pod whether a node may come
    object: *unplaced
    related: [*unplacedPod]
    expect: {status: Progressing, rule: pod-waiting, reason: Unschedulable}
  - name: no resolver answers
    object: {apiVersion: tekton.dev/v1, kind: TaskRun, status: {conditions: [{type: Succeeded, status: Unknown, reason: ResolvingTaskRef}]}}
    expect: {status: Progressing, stuckAfter: 2m}
