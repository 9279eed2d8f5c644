apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: running and ready
    object: {apiVersion: v1, kind: Pod, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: ready}
  - name: running and ready, and never restarted
    object:
      apiVersion: v1
      kind: Pod
      spec: {restartPolicy: Never}
      status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Ready, rule: ready}
  - name: a finished init container and a running sidecar
    object:
      apiVersion: v1
      kind: Pod
      status:
        phase: Running
        conditions: [{type: Ready, status: "True"}]
        initContainerStatuses:
          - {name: setup, state: {terminated: {exitCode: 0}}}
          - {name: proxy, ready: true, state: {running: {}}}
    expect: {status: Ready, rule: ready}
  - name: succeeded
    object: {apiVersion: v1, kind: Pod, status: {phase: Succeeded}}
    expect: {status: Ready, rule: succeeded}
  - name: succeeded, and being collected
    object:
      apiVersion: v1
      kind: Pod
      metadata: {deletionTimestamp: "2026-01-01T12:00:00Z"}
      spec: {restartPolicy: Never}
      status: {phase: Succeeded}
    expect: {status: Ready, rule: succeeded}
  - name: a server killed by a rollout has not failed
    object:
      apiVersion: v1
      kind: Pod
      metadata: {deletionTimestamp: "2026-01-01T12:00:00Z"}
      spec: {restartPolicy: Always}
      status: {phase: Failed}
    expect: {status: Terminating, rule: shutting-down}
  - name: out of memory for good
    object:
      apiVersion: v1
      kind: Pod
      status:
        phase: Failed
        containerStatuses: [{name: app, image: "web:2", state: {terminated: {exitCode: 137, reason: OOMKilled}}}]
    expect: {status: Failed, rule: failed, reason: OOMKilled, message: "Container app (web:2) exited with code 137"}
  - name: evicted
    object: {apiVersion: v1, kind: Pod, status: {phase: Failed, reason: Evicted, message: The node was low on memory}}
    expect: {status: Failed, rule: failed, reason: Evicted, message: low on memory}
  - name: its node is lost
    object: {apiVersion: v1, kind: Pod, status: {phase: Unknown}}
    expect: {status: Unknown, rule: node-lost}
  - name: the image cannot be pulled
    object:
      apiVersion: v1
      kind: Pod
      status:
        phase: Pending
        containerStatuses: [{name: app, image: "web:2", state: {waiting: {reason: ImagePullBackOff}}}]
    expect: {status: Degraded, rule: container-stuck, reason: ImagePullBackOff, message: "Container app (web:2)"}
  - name: a Secret is missing
    object:
      apiVersion: v1
      kind: Pod
      status:
        containerStatuses:
          - {name: app, image: "web:2", state: {waiting: {reason: CreateContainerConfigError, message: no secret db}}}
    expect: {status: Degraded, rule: container-stuck, reason: CreateContainerConfigError, message: no secret db}
  - name: an init container is in a crash loop
    object:
      apiVersion: v1
      kind: Pod
      status:
        initContainerStatuses:
          - name: app
            image: "web:2"
            state: {waiting: {reason: CrashLoopBackOff}}
            lastState: {terminated: {exitCode: 2, reason: Error}}
    expect: {status: Degraded, rule: container-stuck, reason: CrashLoopBackOff, message: last exited with code 2}
  - name: a container has just crashed
    object:
      apiVersion: v1
      kind: Pod
      status:
        phase: Running
        containerStatuses: [{name: app, image: "web:2", state: {terminated: {exitCode: 1, reason: Error}}}]
    expect: {status: Degraded, rule: container-crashed, reason: Error, message: exited with code 1}
  - name: between two crashes
    object:
      apiVersion: v1
      kind: Pod
      status:
        containerStatuses:
          - {name: app, image: "web:2", state: {running: {}}, restartCount: 4, lastState: {terminated: {exitCode: 1}}}
    expect: {status: Degraded, rule: container-restarting, message: "4 restarts"}
  - name: ready again after crashes
    object:
      apiVersion: v1
      kind: Pod
      status:
        conditions: [{type: Ready, status: "True"}]
        containerStatuses:
          - name: app
            image: "web:2"
            state: {running: {}}
            ready: true
            restartCount: 4
            lastState: {terminated: {exitCode: 1}}
    expect: {status: Ready, rule: ready}
  - name: a resize that the node cannot fit
    object:
      apiVersion: v1
      kind: Pod
      status:
        phase: Running
        conditions: [{type: Ready, status: "True"}, {type: PodResizePending, status: "True", reason: Infeasible}]
    expect: {status: Degraded, rule: resize-infeasible}
  - name: a resize under way
    object:
      apiVersion: v1
      kind: Pod
      status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: PodResizeInProgress, status: "True"}]}
    expect: {status: Progressing, rule: resizing}
  - name: unschedulable
    object:
      apiVersion: v1
      kind: Pod
      status:
        phase: Pending
        conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: "0/3 nodes are available"}]
    expect: {status: Progressing, rule: unscheduled, reason: Unschedulable, message: "0/3 nodes are available"}
  - name: being created
    object:
      apiVersion: v1
      kind: Pod
      status: {containerStatuses: [{name: app, image: "web:2", state: {waiting: {reason: ContainerCreating}}}]}
    expect:
      status: Progressing
      rule: containers-starting
      reason: ContainerCreating
      message: "Container app (web:2) has not started"
  - name: its probe has not passed
    object:
      apiVersion: v1
      kind: Pod
      status: {containerStatuses: [{name: app, image: "web:2", state: {running: {}}}]}
    expect: {status: Progressing, rule: containers-starting, message: "is running, but is not ready"}
  - name: a readiness gate is shut
    object:
      apiVersion: v1
      kind: Pod
      status:
        containerStatuses: [{name: app, image: "web:2", state: {running: {}}, ready: true}]
        conditions: [{type: Ready, status: "False", reason: ReadinessGatesNotReady, message: gate lb is not true}]
    expect: {status: Progressing, rule: not-ready, reason: ReadinessGatesNotReady, message: gate lb}
  - name: new
    object: {apiVersion: v1, kind: Pod, status: {phase: Pending}}
    expect: {status: Progressing, rule: pending, message: scheduled}
  - name: a container with no probe has yet to prove itself
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {containers: [{name: app}], restartPolicy: Always}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True"}]
        containerStatuses: [{name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:59Z"}}}]
    expect: {status: Ready, provisional: true, warnings: []}
  - name: a readiness probe is proof enough
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {containers: [{name: app, readinessProbe: {}}], restartPolicy: Always}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True"}]
        containerStatuses: [{name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:59Z"}}}]
    expect: {status: Ready, provisional: false}
  - name: so is a startup probe
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {containers: [{name: app, startupProbe: {}}], restartPolicy: Always}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True"}]
        containerStatuses: [{name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:59:59Z"}}}]
    expect: {status: Ready, provisional: false}
  - name: it crashed once, and now serves
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {containers: [{name: app}], restartPolicy: Always}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True"}]
        containerStatuses:
          - name: app
            ready: true
            state: {running: {startedAt: "2025-12-31T23:59:55Z"}}
            restartCount: 1
            lastState:
              terminated: {exitCode: 1, startedAt: "2025-12-31T23:59:40Z", finishedAt: "2025-12-31T23:59:42Z"}
    expect: {status: Ready, warnings: [recent-restart]}
  - name: its restart was long ago
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {containers: [{name: app}], restartPolicy: Always}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True"}]
        containerStatuses:
          - name: app
            ready: true
            state: {running: {startedAt: "2025-12-31T23:48:20Z"}}
            restartCount: 5
            lastState:
              terminated: {exitCode: 1, startedAt: "2025-12-31T23:45:00Z", finishedAt: "2025-12-31T23:46:40Z"}
    expect: {status: Ready, warnings: []}
  - name: it restarted for a new image
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, generation: 2, managedFields: [{time: "2025-12-31T23:59:53Z", fieldsV1: {"f:spec": {}}}]}
      spec: {containers: [{name: app}], restartPolicy: Always}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True"}]
        containerStatuses:
          - name: app
            ready: true
            state: {running: {startedAt: "2025-12-31T23:59:55Z"}}
            restartCount: 1
            lastState:
              terminated: {exitCode: 143, startedAt: "2025-12-31T23:45:00Z", finishedAt: "2025-12-31T23:59:54Z"}
    expect: {status: Ready, warnings: []}
  - name: it is called ready between crashes
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {containers: [{name: app}], restartPolicy: Always}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True"}]
        containerStatuses:
          - name: app
            ready: true
            state: {running: {startedAt: "2025-12-31T23:59:59Z"}}
            restartCount: 2
            lastState:
              terminated: {exitCode: 0, startedAt: "2025-12-31T23:59:40Z", finishedAt: "2025-12-31T23:59:40Z"}
    expect: {status: Degraded, rule: container-restarting, message: has yet to stay up}
  - name: it has not outlasted its last run
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {containers: [{name: app}], restartPolicy: Always}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True"}]
        containerStatuses:
          - name: app
            ready: true
            state: {running: {startedAt: "2025-12-31T23:59:35Z"}}
            restartCount: 2
            lastState:
              terminated: {exitCode: 1, startedAt: "2025-12-31T23:58:50Z", finishedAt: "2025-12-31T23:59:20Z"}
    expect: {status: Degraded, rule: container-restarting}
  - name: it has outlasted its last run
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {containers: [{name: app}], restartPolicy: Always}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True"}]
        containerStatuses:
          - name: app
            ready: true
            state: {running: {startedAt: "2025-12-31T23:59:25Z"}}
            restartCount: 2
            lastState:
              terminated: {exitCode: 1, startedAt: "2025-12-31T23:58:40Z", finishedAt: "2025-12-31T23:59:10Z"}
    expect: {status: Ready, warnings: [recent-restart]}
  - name: a minute outlasts any run
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {containers: [{name: app}], restartPolicy: Always}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True"}]
        containerStatuses:
          - name: app
            ready: true
            state: {running: {startedAt: "2025-12-31T23:58:59Z"}}
            restartCount: 2
            lastState:
              terminated: {exitCode: 1, startedAt: "2025-12-31T21:30:00Z", finishedAt: "2025-12-31T23:58:50Z"}
    expect: {status: Ready}
  - name: a node's clock that is ahead does not keep it degraded
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {containers: [{name: app}], restartPolicy: Always}
      status:
        phase: Running
        conditions: [{type: Ready, status: "True"}]
        containerStatuses:
          - name: app
            ready: true
            state: {running: {startedAt: "2026-01-01T01:00:00Z"}}
            restartCount: 2
            lastState:
              terminated: {exitCode: 1, startedAt: "2026-01-01T00:58:20Z", finishedAt: "2026-01-01T00:59:50Z"}
    expect: {status: Ready, provisional: true}
  - name: a server exits with code 0
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {containers: [{name: app}], restartPolicy: Always}
      status:
        phase: Running
        containerStatuses: [{name: app, state: {terminated: {exitCode: 0, reason: Completed}}}]
    expect: {status: Degraded, reason: Completed}
  - name: its termination message outlasts the back-off
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {containers: [{name: app}], restartPolicy: Always}
      status:
        phase: Running
        containerStatuses:
          - name: app
            state: {waiting: {reason: CrashLoopBackOff}}
            lastState: {terminated: {exitCode: 1, message: no database}}
    expect: {status: Degraded, message: no database}
  - name: a node shutdown ends a server cleanly
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {containers: [{name: app}], restartPolicy: Always}
      status: {phase: Succeeded}
    expect: {status: Failed, rule: stopped}
  - name: a node shutdown ends a StatefulSet's Pod
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, ownerReferences: [{kind: StatefulSet, name: db}]}
      spec: {containers: [{name: app}], restartPolicy: Always}
      status: {phase: Failed, reason: Terminated}
    expect: {status: Degraded, rule: to-be-made-again}
  - name: its claim does not exist
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {volumes: [{persistentVolumeClaim: {claimName: data}}]}
      status:
        phase: Pending
        conditions:
          - type: PodScheduled
            status: "False"
            message: pod has unbound immediate PersistentVolumeClaims
    related: []
    expect: {status: Degraded, rule: claim-missing, message: data}
  - name: its claim's class does not exist
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {volumes: [{persistentVolumeClaim: {claimName: data}}]}
      status:
        phase: Pending
        conditions:
          - type: PodScheduled
            status: "False"
            message: pod has unbound immediate PersistentVolumeClaims
    related:
      - apiVersion: v1
        kind: PersistentVolumeClaim
        spec: {storageClassName: fast}
        status: {phase: Pending}
        metadata: {name: data}
    expect: {status: Degraded, reason: StorageClassNotFound, message: StorageClass fast}
  - name: a volume's ConfigMap does not exist
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {nodeName: a, volumes: [{configMap: {name: settings}}]}
      status: {phase: Pending}
    related: []
    expect: {status: Degraded, rule: volume-source-missing, message: ConfigMap settings}
  - name: a projected Secret does not exist
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {nodeName: a, volumes: [{projected: {sources: [{secret: {name: tls}}]}}]}
      status: {phase: Pending}
    related: []
    expect: {status: Degraded, message: Secret tls}
  - name: an optional ConfigMap does not exist
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {nodeName: a, volumes: [{configMap: {name: settings, optional: true}}]}
      status: {phase: Pending}
    related: []
    expect: {status: Progressing}
  - name: the Secret has come, and the Event stays
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {nodeName: a, volumes: [{secret: {secretName: tls}}]}
      status: {phase: Pending}
    related:
      - apiVersion: v1
        kind: Event
        type: Warning
        involvedObject: {kind: Pod, name: web}
        reason: FailedMount
        message: 'MountVolume.SetUp failed for volume "v" : secret "tls" not found'
        lastTimestamp: "2025-12-31T23:59:30Z"
      - {apiVersion: v1, kind: Secret, metadata: {name: tls}}
    expect: {status: Progressing, rule: mount-to-be-retried}
  - name: Secrets cannot be read, but the Event can
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {nodeName: a, volumes: [{secret: {secretName: tls}}]}
      status: {phase: Pending}
    related:
      events:
        - apiVersion: v1
          kind: Event
          type: Warning
          involvedObject: {kind: Pod, name: web}
          reason: FailedMount
          message: 'MountVolume.SetUp failed for volume "v" : secret "tls" not found'
          lastTimestamp: "2025-12-31T23:59:30Z"
    expect: {status: Degraded, rule: mount-impossible}
  - name: a disk is slow to attach
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {nodeName: a, volumes: [{csi: {}}]}
      status: {phase: Pending}
    related:
      - apiVersion: v1
        kind: Event
        type: Warning
        involvedObject: {kind: Pod, name: web}
        reason: FailedAttachVolume
        message: Multi-Attach error
        lastTimestamp: "2025-12-31T23:59:30Z"
    expect: {status: Progressing, reason: FailedAttachVolume}
  - name: its probe fails
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {containers: [{name: app, readinessProbe: {}}], restartPolicy: Always}
      status:
        phase: Running
        containerStatuses: [{name: app, ready: false, state: {running: {startedAt: "2025-12-31T23:59:00Z"}}}]
    related:
      - apiVersion: v1
        kind: Event
        type: Warning
        involvedObject: {kind: Pod, name: web}
        reason: Unhealthy
        message: "Readiness probe failed: statuscode: 503"
        lastTimestamp: "2025-12-31T23:59:30Z"
    expect: {status: Progressing, reason: ProbeFailing, message: "statuscode: 503"}
  - name: a probe failed in an earlier run
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec: {containers: [{name: app, readinessProbe: {}}], restartPolicy: Always}
      status:
        phase: Running
        containerStatuses: [{name: app, ready: false, state: {running: {startedAt: "2025-12-31T23:59:00Z"}}}]
    related:
      - apiVersion: v1
        kind: Event
        type: Warning
        involvedObject: {kind: Pod, name: web}
        reason: Unhealthy
        message: Liveness probe failed
        lastTimestamp: "2025-12-31T23:58:30Z"
    expect: {status: Progressing, rule: containers-starting}
  - name: it has just restarted, and the kubelet has removed the last run
    now: "2026-01-01T00:00:30Z"
    object:
      apiVersion: v1
      kind: Pod
      status:
        phase: Running
        conditions: [{type: Ready, status: "True"}]
        containerStatuses:
          - {name: app, ready: true, restartCount: 1, lastState: {}, state: {running: {startedAt: "2026-01-01T00:00:00Z"}}}
    expect: {status: Ready, warnings: [recent-restart]}
  - name: a mount's Event applies while no container runs
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: a, uid: "1"}
      status: {phase: Running, containerStatuses: [{name: web, state: {waiting: {reason: ContainerCreating}}}]}
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: FailedMount, lastTimestamp: "2026-01-01T00:10:00Z",
        involvedObject: {kind: Pod, name: a}}
      - {apiVersion: v1, kind: Event, type: Warning, reason: OfANamesake, lastTimestamp: "2026-01-01T00:10:00Z",
        involvedObject: {kind: Pod, name: a, uid: "2"}}
    expect: {status: Progressing, events: [FailedMount], logs: []}
  - name: the Events of a mount and of an earlier run are outlived once a container runs
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: a, uid: "1"}
      status: {phase: Running, containerStatuses: [{name: web, state: {running: {startedAt: "2026-01-01T00:11:00Z"}}}]}
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: FailedMount, lastTimestamp: "2026-01-01T00:10:00Z",
        involvedObject: {kind: Pod, name: a}}
      - {apiVersion: v1, kind: Event, type: Warning, reason: Earlier, lastTimestamp: "2026-01-01T00:10:00Z",
        involvedObject: {kind: Pod, name: a, fieldPath: "spec.containers{web}"}}
      - {apiVersion: v1, kind: Event, type: Warning, reason: Unhealthy, lastTimestamp: "2026-01-01T00:12:00Z", message: Readiness probe failed,
        involvedObject: {kind: Pod, name: a, fieldPath: "spec.containers{web}"}}
    expect: {status: Progressing, events: [Unhealthy], logs: [web]}
  - name: a pull's Event applies while the image is missing
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: a, uid: "1"}
      status: {phase: Running, containerStatuses: [{name: web, state: {waiting: {reason: ImagePullBackOff}}}]}
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: Failed, lastTimestamp: "2026-01-01T00:10:00Z", message: Failed to pull image,
        involvedObject: {kind: Pod, name: a, fieldPath: "spec.containers{web}"}}
    expect: {status: Degraded, events: [Failed]}
  - name: a pull's Event is outlived by another fault
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: a, uid: "1"}
      status: {phase: Running, containerStatuses: [{name: web, state: {waiting: {reason: CreateContainerConfigError}}}]}
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: Failed, lastTimestamp: "2026-01-01T00:10:00Z", message: Failed to pull image,
        involvedObject: {kind: Pod, name: a, fieldPath: "spec.containers{web}"}}
    expect: {status: Degraded, events: []}
  - name: a probe's Event is outlived once its container is ready
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: a, uid: "1"}
      status: {phase: Running, containerStatuses: [{name: web, state: {running: {startedAt: "2026-01-01T00:09:00Z"}}, ready: true}]}
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: Unhealthy, lastTimestamp: "2026-01-01T00:10:00Z",
        involvedObject: {kind: Pod, name: a, fieldPath: "spec.containers{web}"}}
    expect: {status: Progressing, events: [], logs: []}
  - name: the Event that ended the last run applies, and one from before does not
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: a, uid: "1"}
      status: {phase: Running, containerStatuses: [{name: web, state: {running: {startedAt: "2026-01-01T00:12:00Z"}}, restartCount: 1, lastState: {terminated: {exitCode: 1, startedAt: "2026-01-01T00:09:00Z"}}}]}
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: Earlier, lastTimestamp: "2026-01-01T00:08:00Z",
        involvedObject: {kind: Pod, name: a, fieldPath: "spec.containers{web}"}}
      - {apiVersion: v1, kind: Event, type: Warning, reason: Killed, lastTimestamp: "2026-01-01T00:10:00Z",
        involvedObject: {kind: Pod, name: a, fieldPath: "spec.containers{web}"}}
    expect: {status: Progressing, events: [Killed], logs: [web]}
  - name: an evicted Pod of a ReplicaSet of apps/v1
    object:
      apiVersion: v1
      kind: Pod
      metadata: {ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet}]}
      status: {phase: Failed, reason: Evicted}
    expect: {status: Failed, replaced: true}
  - name: an evicted Pod of a ReplicaSet of example.com/v1
    object:
      apiVersion: v1
      kind: Pod
      metadata: {ownerReferences: [{apiVersion: example.com/v1, kind: ReplicaSet}]}
      status: {phase: Failed, reason: Evicted}
    expect: {status: Failed, replaced: false}
