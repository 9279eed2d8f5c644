apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready
    object: {apiVersion: ray.io/v1, kind: RayCluster, status: {desiredWorkerReplicas: 2, readyWorkerReplicas: 2, conditions: [{type: HeadPodReady, status: "True"}, {type: RayClusterProvisioned, status: "True"}]}}
    expect: {status: Ready, rule: ready}
  - name: ready under an older operator
    object: {apiVersion: ray.io/v1, kind: RayCluster, metadata: {generation: 3}, status: {observedGeneration: 1, state: ready, desiredWorkerReplicas: 1, availableWorkerReplicas: 1}}
    expect: {status: Ready, rule: ready}
  - name: workers run but are not ready
    object: {apiVersion: ray.io/v1, kind: RayCluster, status: {state: ready, desiredWorkerReplicas: 2, availableWorkerReplicas: 2, conditions: [{type: HeadPodReady, status: "True"}]}}
    expect: {status: Progressing, rule: provisioning, message: 0 of 2}
  - name: the head is starting
    object: {apiVersion: ray.io/v1, kind: RayCluster, status: {conditions: [{type: HeadPodReady, status: "False"}, {type: RayClusterProvisioned, status: "False"}]}}
    expect: {status: Progressing, rule: provisioning}
  - name: the head is gone
    object: {apiVersion: ray.io/v1, kind: RayCluster, status: {state: ready, conditions: [{type: HeadPodReady, status: "False", reason: HeadPodNotFound}, {type: RayClusterProvisioned, status: "True"}]}}
    expect: {status: Degraded, rule: head-lost, reason: HeadPodNotFound}
  - name: a Pod cannot be created
    object: {apiVersion: ray.io/v1, kind: RayCluster, status: {conditions: [{type: ReplicaFailure, status: "True", reason: FailedCreateWorkerPod, message: over quota}]}}
    expect: {status: Degraded, rule: replica-failure, message: over quota}
  - name: an older operator failed
    object: {apiVersion: ray.io/v1, kind: RayCluster, status: {state: failed, reason: over quota}}
    expect: {status: Degraded, rule: reconcile-failed, message: over quota}
  - name: suspended
    object: {apiVersion: ray.io/v1, kind: RayCluster, spec: {suspend: true}, status: {state: suspended}}
    expect: {status: Suspended, rule: suspended}
  - name: scaled up a moment ago
    object:
      apiVersion: ray.io/v1
      kind: RayCluster
      spec: {workerGroupSpecs: [{replicas: 4, maxReplicas: 8}]}
      status: {desiredWorkerReplicas: 2, readyWorkerReplicas: 2, conditions: [{type: HeadPodReady, status: "True"}]}
    expect: {status: Progressing, rule: scale-up-not-seen}
  - name: groups that are capped, suspended or empty
    object:
      apiVersion: ray.io/v1
      kind: RayCluster
      spec: {workerGroupSpecs: [{replicas: 4, maxReplicas: 2}, {replicas: 9, suspend: true}, {}]}
      status: {desiredWorkerReplicas: 2, readyWorkerReplicas: 2, conditions: [{type: HeadPodReady, status: "True"}]}
    expect: {status: Ready, rule: ready}
  - name: more replicas remain than are wanted
    object: {apiVersion: ray.io/v1, kind: RayCluster, status: {desiredWorkerReplicas: 1, readyWorkerReplicas: 3, conditions: [{type: HeadPodReady, status: "True"}]}}
    expect: {status: Progressing, rule: scaling-down}
