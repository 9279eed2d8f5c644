apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: another path has yet to be tried
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {restartPolicy: Always, containers: [{name: app, ports: [{name: web, containerPort: 80}],
        livenessProbe: {httpGet: {path: /live, port: 80}}, readinessProbe: {httpGet: {path: /, port: 80}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:59:55Z"}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:55Z"}}, restartCount: 0}
    related: []
    expect: {status: Ready, provisional: true}
  - name: so has another port
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {restartPolicy: Always, containers: [{name: app, ports: [{name: web, containerPort: 80}],
        livenessProbe: {httpGet: {path: /, port: 81}}, readinessProbe: {httpGet: {path: /, port: 80}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:59:55Z"}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:55Z"}}, restartCount: 0}
    related: []
    expect: {status: Ready, provisional: true}
  - name: so has another scheme
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {restartPolicy: Always, containers: [{name: app, ports: [{name: web, containerPort: 80}],
        livenessProbe: {httpGet: {path: /, port: 80, scheme: HTTPS}}, readinessProbe: {httpGet: {path: /, port: 80}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:59:55Z"}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:55Z"}}, restartCount: 0}
    related: []
    expect: {status: Ready, provisional: true}
  - name: an open port does not prove a path
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {restartPolicy: Always, containers: [{name: app, ports: [{name: web, containerPort: 80}],
        livenessProbe: {httpGet: {port: 80}}, readinessProbe: {tcpSocket: {port: 80}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:59:55Z"}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:55Z"}}, restartCount: 0}
    related: []
    expect: {status: Ready, provisional: true}
  - name: the readiness probe has asked the same, by the name of the port
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {restartPolicy: Always, containers: [{name: app, ports: [{name: web, containerPort: 80}],
        livenessProbe: {httpGet: {port: web}}, readinessProbe: {httpGet: {path: /, port: 80}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:59:55Z"}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:55Z"}}, restartCount: 0}
    expect: {status: Ready, provisional: false}
  - name: an answer proves that the port is open
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {restartPolicy: Always, containers: [{name: app, ports: [{name: web, containerPort: 80}],
        livenessProbe: {tcpSocket: {port: 80}}, readinessProbe: {httpGet: {path: /, port: 80}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:59:55Z"}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:55Z"}}, restartCount: 0}
    expect: {status: Ready, provisional: false}
  - name: the startup probe has run the same command
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {restartPolicy: Always, containers: [{name: app, ports: [{name: web, containerPort: 80}],
        livenessProbe: {exec: {command: [ping]}}, startupProbe: {exec: {command: [ping]}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:59:55Z"}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:55Z"}}, restartCount: 0}
    expect: {status: Ready, provisional: false}
  - name: it had its first try before the Pod was ready
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {restartPolicy: Always, containers: [{name: app, ports: [{name: web, containerPort: 80}],
        livenessProbe: {httpGet: {path: /live, port: 80}}, readinessProbe: {httpGet: {path: /, port: 80}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:59:58Z"}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:00Z"}}, restartCount: 0}
    related: []
    expect: {status: Ready, provisional: false}
  - name: it has failed once
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {restartPolicy: Always, containers: [{name: app, ports: [{name: web, containerPort: 80}],
        livenessProbe: {httpGet: {path: /live, port: 80}}, readinessProbe: {httpGet: {path: /, port: 80}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:59:50Z"}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:50Z"}}, restartCount: 0}
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: Unhealthy, count: 1, lastTimestamp: "2025-12-31T23:59:58Z",
        message: "Liveness probe failed: statuscode: 404", involvedObject: {kind: Pod, name: web, fieldPath: "spec.containers{app}"}}
    expect: {status: Progressing, reason: LivenessProbeFailing, message: "statuscode: 404"}
  - name: it failed once, and has been silent since
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {restartPolicy: Always, containers: [{name: app, ports: [{name: web, containerPort: 80}],
        livenessProbe: {httpGet: {path: /live, port: 80}}, readinessProbe: {httpGet: {path: /, port: 80}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:59:00Z"}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:00Z"}}, restartCount: 0}
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: Unhealthy, count: 1, lastTimestamp: "2025-12-31T23:59:30Z",
        message: "Liveness probe failed: statuscode: 404", involvedObject: {kind: Pod, name: web, fieldPath: "spec.containers{app}"}}
    expect: {status: Ready, provisional: false}
  - name: it is past its threshold, and the container is slow to stop
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {restartPolicy: Always, containers: [{name: app, ports: [{name: web, containerPort: 80}],
        livenessProbe: {httpGet: {path: /live, port: 80}}, readinessProbe: {httpGet: {path: /, port: 80}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:59:00Z"}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:00Z"}}, restartCount: 0}
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: Unhealthy, count: 3, lastTimestamp: "2025-12-31T23:59:30Z",
        message: "Liveness probe failed: statuscode: 404", involvedObject: {kind: Pod, name: web, fieldPath: "spec.containers{app}"}}
    expect: {status: Degraded, reason: LivenessProbeFailing}
  - name: the failures are of the run before
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {restartPolicy: Always, containers: [{name: app, ports: [{name: web, containerPort: 80}],
        livenessProbe: {httpGet: {path: /live, port: 80}}, readinessProbe: {httpGet: {path: /, port: 80}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:59:30Z"}]
        containerStatuses:
          - {name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:30Z"}}, restartCount: 9,
            lastState: {terminated: {exitCode: 137, startedAt: "2025-12-31T23:50:00Z", finishedAt: "2025-12-31T23:50:45Z"}}}
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: Unhealthy, count: 25, lastTimestamp: "2025-12-31T23:50:15Z",
        message: "Liveness probe failed: statuscode: 404", involvedObject: {kind: Pod, name: web, fieldPath: "spec.containers{app}"}}
    expect: {status: Degraded, reason: Restarting}
  - name: it kills a container that is still starting
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, uid: a}
      spec: {containers: [{name: app, livenessProbe: {initialDelaySeconds: 5}, readinessProbe: {}}]}
      status:
        conditions: [{type: Ready, status: "False"}]
        phase: Running
        containerStatuses:
          - {name: app, restartCount: 1, state: {running: {startedAt: "2025-12-31T23:59:50Z"}},
            lastState: {terminated: {exitCode: 137, startedAt: "2025-12-31T23:59:00Z"}}}
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: Unhealthy, lastTimestamp: "2025-12-31T23:59:30Z",
        message: "Liveness probe failed: connection refused", involvedObject: {kind: Pod, name: web, uid: a}}
    expect: {status: Degraded, reason: KilledByProbe, message: "livenessProbe.initialDelaySeconds, now 5"}
  - name: so does a startup probe
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, uid: a}
      spec: {containers: [{name: app, startupProbe: {}}]}
      status:
        conditions: [{type: Ready, status: "False"}]
        phase: Running
        containerStatuses:
          - {name: app, restartCount: 1, state: {running: {startedAt: "2025-12-31T23:59:50Z"}},
            lastState: {terminated: {exitCode: 137, startedAt: "2025-12-31T23:59:00Z"}}}
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: Unhealthy, lastTimestamp: "2025-12-31T23:59:30Z",
        message: "Startup probe failed: connection refused", involvedObject: {kind: Pod, name: web, uid: a}}
    expect: {status: Degraded, message: "startupProbe.failureThreshold, now 3"}
