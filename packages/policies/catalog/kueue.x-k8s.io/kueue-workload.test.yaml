apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: admitted
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, status: {conditions: [{type: QuotaReserved, status: "True"}, {type: Admitted, status: "True"}]}}
    expect: {status: Ready, rule: admitted}
  - name: admitted before its priority changed
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {generation: 2}, status: {conditions: [{type: QuotaReserved, status: "True", observedGeneration: 1}, {type: Admitted, status: "True", observedGeneration: 1}]}}
    expect: {status: Ready, rule: admitted}
  - name: its Pods are starting
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, status: {conditions: [{type: QuotaReserved, status: "True"}, {type: Admitted, status: "True"}, {type: PodsReady, status: "False", reason: WaitForStart}]}}
    expect: {status: Progressing, rule: quota-reserved, message: the Pods}
  - name: an admission check is pending
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, status: {conditions: [{type: QuotaReserved, status: "True"}]}}
    expect: {status: Progressing, rule: quota-reserved, message: admission checks}
  - name: waiting for quota
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, status: {conditions: [{type: QuotaReserved, status: "False", reason: Pending, message: not enough cpu}]}}
    expect: {status: Progressing, rule: queued, message: not enough cpu}
  - name: being preempted
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, status: {conditions: [{type: QuotaReserved, status: "True"}, {type: Admitted, status: "True"}, {type: Evicted, status: "True", reason: Preempted}]}}
    expect: {status: Progressing, rule: queued, reason: Preempted}
  - name: its Pods came too late
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, status: {conditions: [{type: Evicted, status: "True", reason: PodsReadyTimeout}]}}
    expect: {status: Degraded, rule: evicted-by-fault}
  - name: its queue is missing
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, status: {conditions: [{type: QuotaReserved, status: "False", reason: Inadmissible, message: no such queue}]}}
    expect: {status: Degraded, rule: inadmissible}
  - name: its queue is stopped
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, status: {conditions: [{type: QuotaReserved, status: "False", reason: Suspended}]}}
    expect: {status: Suspended, rule: on-hold}
  - name: deactivated by its owner
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, spec: {active: false}, status: {conditions: [{type: Evicted, status: "True", reason: Deactivated}]}}
    expect: {status: Suspended, rule: deactivated}
  - name: deactivated by Kueue
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, spec: {active: false}, status: {conditions: [{type: Evicted, status: "True", reason: DeactivatedDueToRequeuingLimitExceeded}]}}
    expect: {status: Failed, rule: given-up}
  - name: reactivated
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, spec: {active: true}, status: {conditions: [{type: Evicted, status: "True", reason: DeactivatedDueToRequeuingLimitExceeded}]}}
    expect: {status: Progressing, rule: queued}
  - name: succeeded
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, status: {conditions: [{type: Finished, status: "True", reason: Succeeded}]}}
    expect: {status: Ready, rule: succeeded}
  - name: failed
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, status: {conditions: [{type: Admitted, status: "True"}, {type: Finished, status: "True", reason: Failed}]}}
    expect: {status: Failed, rule: failed}
  - name: out of step with its job
    object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, status: {conditions: [{type: Finished, status: "True", reason: OutOfSync}]}}
    expect: {status: Unknown, rule: finished-without-outcome}
  - name: rejected by an admission check, in an early release
    object:
      apiVersion: kueue.x-k8s.io/v1beta1
      kind: Workload
      status: {conditions: [{type: Finished, status: "True", reason: AdmissionChecksRejected}]}
    expect: {status: Failed, rule: failed}
  - name: finished because its job is gone
    object:
      apiVersion: kueue.x-k8s.io/v1beta2
      kind: Workload
      status: {conditions: [{type: Finished, status: "True", reason: OwnerNotFound}]}
    expect: {status: Failed, rule: failed}
  - name: a workload that cannot fit its queue is told from one that waits its turn
    steps:
      - name: its queue is on hold
        object:
          apiVersion: kueue.x-k8s.io/v1beta2
          kind: Workload
          metadata: {name: train, namespace: lab}
          spec: {queueName: team}
          status: {conditions: [{type: QuotaReserved, status: "False", reason: Inadmissible, message: ClusterQueue shared is inactive}]}
        related:
          - {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: team, namespace: lab}, spec: {clusterQueue: shared}}
          - {apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, metadata: {name: shared}, spec: {stopPolicy: Hold}}
        expect: {status: Suspended, rule: queue-stopped, message: ClusterQueue shared}
      - name: it asks for more than the queue has
        patch: {status: {conditions: [{type: QuotaReserved, status: "False", reason: Pending, message: "insufficient quota for cpu in flavor small, request (3) > maximum capacity (1)"}]}}
        related: []
        expect: {status: Degraded, reason: NeverFits, message: maximum capacity (1)}
      - name: the queue gets a larger flavor, which is in use
        patch: {status: {conditions: [{type: QuotaReserved, status: "False", reason: Pending, message: "insufficient quota for cpu in flavor small, request (3) > maximum capacity (1), insufficient unused quota for cpu in flavor large"}]}}
        expect: {status: Progressing, rule: queued}
      - name: it is admitted
        patch: {status: {conditions: [{type: QuotaReserved, status: "True"}, {type: Admitted, status: "True"}]}}
        expect: {status: Ready}
  - name: whatever else keeps a workload out for good
    steps:
      - object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload}
        expect: {status: Progressing}
      - patch: {status: {conditions: [{type: QuotaReserved, status: "False", reason: Pending, message: "resource memory unavailable in ClusterQueue"}]}}
        expect: {status: Degraded, rule: never-fits}
      - patch: {status: {conditions: [{type: QuotaReserved, status: "False", reason: Pending, message: "untolerated taint gpu in flavor large"}]}}
        expect: {status: Degraded, rule: never-fits}
      - patch: {status: {conditions: [{type: QuotaReserved, status: "False", reason: Pending, message: "Workload namespace doesn't match ClusterQueue selector"}]}}
        expect: {status: Degraded, rule: never-fits}
      - patch: {status: {conditions: [{type: QuotaReserved, status: "False", reason: ExceedsMaxQuota, message: "too large"}]}}
        expect: {status: Degraded, reason: ExceedsMaxQuota}
