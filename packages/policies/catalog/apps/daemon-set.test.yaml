apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: as the API server creates it
    object: {apiVersion: apps/v1, kind: DaemonSet, status: {desiredNumberScheduled: 0, numberReady: 0}}
    expect: {status: Progressing, rule: not-observed}
  - name: no node matches
    object: {apiVersion: apps/v1, kind: DaemonSet, status: {observedGeneration: 1, desiredNumberScheduled: 0}}
    expect: {status: Ready, rule: no-nodes}
  - name: every node runs an updated Pod
    object:
      apiVersion: apps/v1
      kind: DaemonSet
      status: {desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberAvailable: 2}
    expect: {status: Ready, rule: rolled-out, message: "2 of 2 Pods are available"}
  - name: one node runs an old Pod
    object:
      apiVersion: apps/v1
      kind: DaemonSet
      status: {desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 1, numberAvailable: 2}
    expect: {status: Progressing, rule: rolling-out, message: "1 of 2 Pods are updated"}
  - name: OnDelete with old Pods
    object:
      apiVersion: apps/v1
      kind: DaemonSet
      spec: {updateStrategy: {type: OnDelete}}
      status: {desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 0, numberAvailable: 2}
    expect: {status: Ready, rule: updates-held-back}
  - name: OnDelete with no Pod available
    object:
      apiVersion: apps/v1
      kind: DaemonSet
      spec: {updateStrategy: {type: OnDelete}}
      status: {desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberAvailable: 0}
    expect: {status: Progressing, rule: rolling-out, message: "0 of 2 Pods are available"}
  - name: an updated Pod cannot pull its image
    object:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: web, namespace: shop, uid: u1, annotations: {deprecated.daemonset.template.generation: "2"}}
      spec: {selector: {matchLabels: {app: web}}}
      status: {desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 1, numberAvailable: 1}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-a
          namespace: shop
          labels: {app: web, pod-template-generation: "2"}
          ownerReferences: [{name: web, uid: u1}]
        status:
          phase: Pending
          containerStatuses: [{name: app, image: "web:2", state: {waiting: {reason: ImagePullBackOff}}}]
    expect: {status: Degraded, rule: pods-degraded, reason: ImagePullBackOff}
  - name: the broken Pod is of the previous template
    object:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: web, namespace: shop, uid: u1, annotations: {deprecated.daemonset.template.generation: "2"}}
      spec: {selector: {matchLabels: {app: web}}}
      status: {desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 1, numberAvailable: 1}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-a
          namespace: shop
          labels: {app: web, pod-template-generation: "1"}
          ownerReferences: [{name: web, uid: u1}]
        status:
          phase: Pending
          containerStatuses: [{name: app, image: "web:2", state: {waiting: {reason: ImagePullBackOff}}}]
    expect: {status: Progressing, rule: rolling-out}
  - name: its status counts a Pod that keeps crashing
    object:
      apiVersion: apps/v1
      kind: DaemonSet
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status:
        observedGeneration: 1
        desiredNumberScheduled: 1
        currentNumberScheduled: 1
        updatedNumberScheduled: 1
        numberAvailable: 1
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-0, ownerReferences: [{name: web}], labels: {app: web}}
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
                terminated: {exitCode: 1, startedAt: "2025-12-31T23:59:40Z", finishedAt: "2025-12-31T23:59:40Z"}
    expect: {status: Degraded, rule: pods-crashing, reason: Restarting}
  - name: its status is behind its Pod
    object:
      apiVersion: apps/v1
      kind: DaemonSet
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status:
        observedGeneration: 1
        desiredNumberScheduled: 1
        currentNumberScheduled: 1
        updatedNumberScheduled: 1
        numberAvailable: 1
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-0, ownerReferences: [{name: web}], labels: {app: web}}
        spec: {containers: [{name: app}], restartPolicy: Always}
        status: {phase: Pending}
    expect: {status: Progressing, rule: pods-ahead-of-status}
  - name: its Pod passes on what it has yet to prove
    object:
      apiVersion: apps/v1
      kind: DaemonSet
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status:
        observedGeneration: 1
        desiredNumberScheduled: 1
        currentNumberScheduled: 1
        updatedNumberScheduled: 1
        numberAvailable: 1
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-0, ownerReferences: [{name: web}], labels: {app: web}}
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
    expect: {status: Ready, provisional: true, warnings: [recent-restart]}
  - name: a quota refuses its Pods
    object:
      apiVersion: apps/v1
      kind: DaemonSet
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {observedGeneration: 1, desiredNumberScheduled: 1}
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Event
        type: Warning
        involvedObject: {kind: DaemonSet, name: web}
        reason: FailedCreate
        message: "exceeded quota: small"
        lastTimestamp: "2025-12-31T23:59:30Z"
    expect: {status: Degraded, rule: pods-refused, message: exceeded quota}
  - name: a Pod has been made since the refusal
    object:
      apiVersion: apps/v1
      kind: DaemonSet
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {observedGeneration: 1, desiredNumberScheduled: 1}
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Event
        type: Warning
        involvedObject: {kind: DaemonSet, name: web}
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
  - name: it selects no node, which is worth a warning
    object:
      apiVersion: apps/v1
      kind: DaemonSet
      spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}
      status: {observedGeneration: 1, desiredNumberScheduled: 0}
      metadata: {name: web}
    expect: {status: Ready, warnings: [no-nodes]}
  - name: a Pod that a rollback kept has its earlier generation, and cannot start
    object:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: agent, namespace: shop, uid: u1, annotations: {deprecated.daemonset.template.generation: "3"}}
      spec: {selector: {matchLabels: {app: agent}}}
      status: {desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: agent-a, namespace: shop, labels: {app: agent, pod-template-generation: "1"}, ownerReferences: [{name: agent, uid: u1}]}
        status:
          phase: Pending
          containerStatuses: [{name: app, image: "agent:1", state: {waiting: {reason: ImagePullBackOff}}}]
    expect: {status: Degraded, rule: pods-degraded, reason: ImagePullBackOff}
