apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: rolled out
    object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, spec: {replicas: 2}, status: {replicas: 2, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]}}
    expect: {status: Ready, rule: rolled-out}
  - name: scaled to zero
    object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, spec: {replicas: 0}, status: {conditions: [{type: Available, status: "False"}, {type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]}}
    expect: {status: Ready, rule: rolled-out}
  - name: a finished test deployment
    object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, spec: {replicas: 2, test: true}, status: {conditions: [{type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]}}
    expect: {status: Ready, rule: rolled-out}
  - name: scaling up from zero
    object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, spec: {replicas: 2}, status: {conditions: [{type: Available, status: "False"}, {type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]}}
    expect: {status: Progressing, rule: rolling-out, message: "0 of 2"}
  - name: old replicas serve during a rollout
    object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, spec: {replicas: 2}, status: {replicas: 2, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: ReplicationControllerUpdated}]}}
    expect: {status: Progressing, rule: rolling-out}
  - name: the first deployer Pod is pending
    object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, spec: {replicas: 2}, status: {conditions: [{type: Available, status: "False"}, {type: Progressing, status: "Unknown"}]}}
    expect: {status: Progressing, rule: rolling-out}
  - name: down while the deployer Pod is pending
    object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, spec: {replicas: 2}, status: {replicas: 2, unavailableReplicas: 2, conditions: [{type: Available, status: "False"}, {type: Progressing, status: "Unknown", message: the deployer is pending}]}}
    expect: {status: Degraded, rule: down-before-rollout}
  - name: timed out
    object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, status: {conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}}
    expect: {status: Failed, rule: rollout-failed}
  - name: cancelled
    object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, status: {conditions: [{type: Progressing, status: "False", reason: RolloutCancelled}]}}
    expect: {status: Failed, rule: rollout-failed}
  - name: over quota
    object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, status: {conditions: [{type: Progressing, status: "False", reason: ReplicationControllerCreateError, message: exceeded quota}]}}
    expect: {status: Degraded, rule: cannot-create, message: exceeded quota}
  - name: paused
    object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, spec: {paused: true}}
    expect: {status: Suspended, rule: paused}
  - name: its Pod has yet to prove itself
    object:
      apiVersion: apps.openshift.io/v1
      kind: DeploymentConfig
      metadata: {name: web}
      spec: {replicas: 1}
      status:
        latestVersion: 2
        replicas: 1
        updatedReplicas: 1
        availableReplicas: 1
        conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-1, labels: {deployment: web-2}}
        spec: {containers: [{name: app}]}
        status:
          phase: Running
          conditions: [{type: Ready, status: "True"}]
          containerStatuses: [{name: app, ready: true, state: {running: {startedAt: "2026-01-01T00:00:00Z"}}}]
    expect: {status: Ready, provisional: true}
