apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: room for a disruption
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      status: {observedGeneration: 1, currentHealthy: 3, desiredHealthy: 2, expectedPods: 3, disruptionsAllowed: 1}
    expect: {status: Ready, rule: satisfied, message: "1 may be disrupted"}
  - name: satisfied, with no room
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      status:
        observedGeneration: 1
        currentHealthy: 1
        desiredHealthy: 1
        expectedPods: 1
        disruptionsAllowed: 0
        conditions: [{type: DisruptionAllowed, status: "False", reason: InsufficientPods}]
    expect: {status: Ready, rule: satisfied, message: no disruptions are allowed}
  - name: its Pods are starting
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      status: {observedGeneration: 1, currentHealthy: 0, desiredHealthy: 1, expectedPods: 2, disruptionsAllowed: 0}
    expect: {status: Progressing, rule: insufficient-pods, message: "0 healthy, 1 needed"}
  - name: it selects nothing
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      status: {observedGeneration: 1, currentHealthy: 0, desiredHealthy: 1, expectedPods: 0, disruptionsAllowed: 0}
    expect: {status: Progressing, rule: insufficient-pods, message: selects no Pods}
  - name: as the API server creates it
    object: {apiVersion: policy/v1, kind: PodDisruptionBudget, status: {currentHealthy: 0, desiredHealthy: 0}}
    expect: {status: Progressing, rule: not-observed}
  - name: the controller cannot count
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      status: {conditions: [{type: DisruptionAllowed, status: "False", reason: SyncFailed}]}
    expect: {status: Degraded, rule: sync-failed, reason: SyncFailed}
  - name: its sync fails after an edit
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: keep, generation: 2}
      status:
        observedGeneration: 1
        conditions:
          - {type: DisruptionAllowed, status: "False", reason: SyncFailed, observedGeneration: 1}
    expect: {status: Degraded, rule: sync-failed}
  - name: it is satisfied only for an earlier generation
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: keep, generation: 2}
      status: {observedGeneration: 1, currentHealthy: 1}
    expect: {status: Progressing, reason: Stale}
  - name: it is satisfied because it selects nothing
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      status: {observedGeneration: 1, expectedPods: 0}
      metadata: {name: keep}
    expect: {status: Ready, warnings: [no-pods]}
  - name: it asks for a Pod of a workload at zero
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: web}
      spec: {selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, desiredHealthy: 1, expectedPods: 0}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {replicas: 0, template: {metadata: {labels: {app: web}}}}
    expect: {status: Ready, rule: at-rest, warnings: []}
  - name: it asks for nothing of a workload at zero
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: web}
      spec: {selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, desiredHealthy: 0, expectedPods: 0}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {replicas: 0, template: {metadata: {labels: {app: web}}}}
    expect: {status: Ready, warnings: []}
  - name: it selects by an expression
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: web}
      spec: {selector: {matchExpressions: [{key: app, operator: In, values: [web, db]}]}}
      status: {observedGeneration: 1, desiredHealthy: 1, expectedPods: 0}
    related:
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: db}
        spec: {replicas: 0, template: {metadata: {labels: {app: db}}}}
    expect: {status: Ready, rule: at-rest, warnings: []}
  - name: it selects every Pod
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: web}
      spec: {selector: {}}
      status: {observedGeneration: 1, desiredHealthy: 1, expectedPods: 0}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {replicas: 0, template: {metadata: {labels: {app: web}}}}
    expect: {status: Ready, rule: at-rest, warnings: []}
  - name: the last Pod is being deleted
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: web}
      spec: {selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, desiredHealthy: 1, expectedPods: 1}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {replicas: 0, template: {metadata: {labels: {app: web}}}}
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}, deletionTimestamp: "2025-12-31T23:59:59Z"}
    expect: {status: Ready, rule: at-rest, warnings: []}
  - name: its DaemonSet has no nodes
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: web}
      spec: {selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, desiredHealthy: 1, expectedPods: 0}
    related:
      - apiVersion: apps/v1
        kind: DaemonSet
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: web}}}}
        status: {observedGeneration: 1}
    expect: {status: Ready, rule: at-rest, warnings: []}
  - name: it is for the Pods of a CronJob, whose Job has finished
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: web}
      spec: {selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, desiredHealthy: 1, expectedPods: 0}
    related:
      - apiVersion: batch/v1
        kind: CronJob
        metadata: {name: report}
        spec: {jobTemplate: {spec: {template: {metadata: {labels: {app: web}}}}}}
      - apiVersion: batch/v1
        kind: Job
        metadata: {name: report-1}
        spec: {template: {metadata: {labels: {app: web}}}}
        status: {conditions: [{type: Complete, status: "True"}]}
    expect: {status: Ready, rule: at-rest, warnings: []}
  - name: another workload of its own wants Pods
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: web}
      spec: {selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, desiredHealthy: 1, expectedPods: 0}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {replicas: 0, template: {metadata: {labels: {app: web}}}}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: next}
        spec: {template: {metadata: {labels: {app: web}}}}
    expect: {status: Progressing, warnings: []}
  - name: a Pod of no known workload is not healthy
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: web}
      spec: {selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, desiredHealthy: 1, expectedPods: 1}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {replicas: 0, template: {metadata: {labels: {app: web}}}}
      - {apiVersion: v1, kind: Pod, metadata: {name: other, labels: {app: web}}}
    expect: {status: Progressing, warnings: []}
  - name: the workload at zero is not its own
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: web}
      spec: {selector: {matchLabels: {app: web}}}
      status: {observedGeneration: 1, desiredHealthy: 1, expectedPods: 0}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: db}
        spec: {replicas: 0, template: {metadata: {labels: {app: db}}}}
    expect: {status: Progressing, warnings: [no-pods]}
