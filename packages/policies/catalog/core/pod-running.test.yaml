apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: it was edited before the run that was killed, as when a gate is removed
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, generation: 2, managedFields: [{time: "2025-12-31T23:59:18Z", fieldsV1: {"f:spec": {}}}]}
      spec: {restartPolicy: Always, containers: [{name: app}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:59:55Z"}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:55Z"}}, restartCount: 1,
            lastState: {terminated: {exitCode: 137, startedAt: "2025-12-31T23:59:20Z", finishedAt: "2025-12-31T23:59:54Z"}}}
    expect: {status: Ready, warnings: [recent-restart]}
  - name: nothing says when it was edited
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, generation: 2}
      spec: {restartPolicy: Always, containers: [{name: app}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:59:55Z"}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:55Z"}}, restartCount: 1,
            lastState: {terminated: {exitCode: 143, startedAt: "2025-12-31T23:59:20Z", finishedAt: "2025-12-31T23:59:54Z"}}}
    expect: {status: Ready, warnings: [recent-restart]}
  - name: one restart is forgiven after a minute
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {restartPolicy: Always, containers: [{name: app}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:58:55Z"}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:58:55Z"}}, restartCount: 1,
            lastState: {terminated: {exitCode: 1, startedAt: "2025-12-31T20:00:00Z", finishedAt: "2025-12-31T23:58:50Z"}}}
    expect: {status: Ready, warnings: []}
  - name: several are not, until it has outlasted its last run
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {restartPolicy: Always, containers: [{name: app}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:58:30Z"}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:58:30Z"}}, restartCount: 3,
            lastState: {terminated: {exitCode: 1, startedAt: "2025-12-31T23:55:00Z", finishedAt: "2025-12-31T23:58:00Z"}}}
    expect: {status: Ready, warnings: [recent-restart]}
  - name: a resize has failed
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {restartPolicy: Always, containers: [{name: app}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:59:55Z"},
          {type: PodResizeInProgress, status: "True", reason: Error, message: the limit is below what is in use}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:55Z"}}, restartCount: 0}
    expect: {status: Degraded, reason: ResizeError, message: in use}
  - name: a workload's Pod serves while its resize is deferred
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, ownerReferences: [{kind: ReplicaSet, name: web}]}
      spec: {restartPolicy: Always, containers: [{name: app}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:59:55Z"},
          {type: PodResizePending, status: "True", reason: Deferred}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:55Z"}}, restartCount: 0}
    expect: {status: Ready, message: resize, warnings: []}
  - name: verify holds a container that has a probe too
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, uid: a}
      spec: {containers: [{name: app, readinessProbe: {}}]}
      status:
        conditions: [{type: Ready, status: "True"}]
        phase: Running
        containerStatuses: [{name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:00Z"}}}]
    asked: {verify: true}
    expect: {status: Ready, provisional: true}
