apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: active
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, spec: {stopPolicy: None}, status: {conditions: [{type: Active, status: "True", reason: Ready}]}}
    expect: {status: Ready, rule: active}
  - name: a flavor is missing
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, status: {conditions: [{type: Active, status: "False", reason: FlavorNotFound, message: no flavor spot}]}}
    expect: {status: Degraded, rule: inactive, reason: FlavorNotFound, message: spot}
  - name: active at an older generation
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, metadata: {generation: 2}, status: {conditions: [{type: Active, status: "True", observedGeneration: 1}]}}
    expect: {status: Progressing, rule: not-active-yet}
  - name: on hold
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, spec: {stopPolicy: Hold}, status: {conditions: [{type: Active, status: "False", reason: Stopped}]}}
    expect: {status: Suspended, rule: stopped}
  - name: a queue is edited to a flavor that does not exist while Kueue is stopped
    steps:
      - object:
          apiVersion: kueue.x-k8s.io/v1beta2
          kind: ClusterQueue
          metadata: {name: shared, generation: 1}
          status: {conditions: [{type: Active, status: "True", reason: Ready, observedGeneration: 1}]}
        expect: {status: Ready}
      - {patch: {metadata: {generation: 2}}, expect: {status: Progressing, reason: Stale}}
      - patch: {status: {conditions: [{type: Active, status: "False", reason: FlavorNotFound, observedGeneration: 2}]}}
        expect: {status: Degraded, reason: FlavorNotFound}
  - name: a LocalQueue is still active when its ClusterQueue is not
    steps:
      - object:
          apiVersion: kueue.x-k8s.io/v1beta2
          kind: LocalQueue
          metadata: {name: team, namespace: lab}
          spec: {clusterQueue: shared}
          status: {conditions: [{type: Active, status: "True"}]}
        related: [&shared {apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, metadata: {name: shared}, spec: {stopPolicy: Hold}}]
        expect: {status: Suspended, rule: cluster-queue-stopped}
      - related: [{<<: *shared, spec: {}, status: {conditions: [{type: Active, status: "False", reason: FlavorNotFound, message: no such flavor}]}}]
        expect: {status: Degraded, reason: FlavorNotFound, message: no such flavor}
