apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: a readiness probe gets what its settings allow
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, uid: a}
      spec: {containers: [{name: app, readinessProbe: {initialDelaySeconds: 10, periodSeconds: 5}}]}
      status:
        conditions: [{type: Ready, status: "False"}]
        phase: Running
        containerStatuses: [{name: app, state: {running: {startedAt: "2025-12-31T23:59:00Z"}}}]
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: Unhealthy, lastTimestamp: "2025-12-31T23:59:30Z",
        message: "Readiness probe failed: 404", involvedObject: {kind: Pod, name: web, uid: a}}
    expect: {status: Progressing, reason: ProbeFailing, stuckAfter: 25s}
  - name: a startup probe comes before it, with or without Events
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, uid: a}
      spec: {containers: [{name: app, startupProbe: {failureThreshold: 30}, readinessProbe: {}}]}
      status:
        conditions: [{type: Ready, status: "False"}]
        phase: Running
        containerStatuses: [{name: app, state: {running: {startedAt: "2025-12-31T23:59:00Z"}}}]
    expect: {status: Progressing, stuckAfter: 5m30s}
  - name: a long delay of the liveness probe allows for a long start
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, uid: a}
      spec: {containers: [{name: app, livenessProbe: {initialDelaySeconds: 240}, readinessProbe: {}}]}
      status:
        conditions: [{type: Ready, status: "False"}]
        phase: Running
        containerStatuses: [{name: app, state: {running: {startedAt: "2025-12-31T23:59:00Z"}}}]
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: Unhealthy, lastTimestamp: "2025-12-31T23:59:30Z",
        message: "Readiness probe failed: 404", involvedObject: {kind: Pod, name: web, uid: a}}
    expect: {status: Progressing, stuckAfter: 4m}
  - name: an init container may take as long as it likes
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, uid: a}
      spec: {initContainers: [{name: migrate}], containers: [{name: app, readinessProbe: {}}]}
      status:
        conditions: [{type: Ready, status: "False"}]
        phase: Pending
        initContainerStatuses: [{name: migrate, state: {running: {}}}]
    related: []
    expect: {status: Progressing, stuckAfter: never}
  - name: its network cannot be set up
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, uid: a}
      spec: {nodeName: one, containers: [{name: app}]}
      status:
        conditions: [{type: Ready, status: "False"}]
        phase: Pending
        containerStatuses: [{name: app, state: {waiting: {reason: ContainerCreating}}}]
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: FailedCreatePodSandBox, lastTimestamp: "2025-12-31T23:59:30Z",
        message: "no addresses left", involvedObject: {kind: Pod, name: web, uid: a}}
    expect: {status: Progressing, stuckAfter: 1m, message: no addresses left}
