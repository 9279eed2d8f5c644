apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: serving
    object: {apiVersion: ray.io/v1, kind: RayService, status: {activeServiceStatus: {applicationStatuses: {rank: {status: RUNNING}}}, conditions: [{type: Ready, status: "True"}, {type: UpgradeInProgress, status: "False"}]}}
    expect: {status: Ready, rule: serving}
  - name: serving under an older operator
    object: {apiVersion: ray.io/v1, kind: RayService, status: {serviceStatus: Running}}
    expect: {status: Ready, rule: serving}
  - name: an application is updated in place
    object: {apiVersion: ray.io/v1, kind: RayService, status: {activeServiceStatus: {applicationStatuses: {rank: {status: DEPLOYING}}}, conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Progressing, rule: deploying}
  - name: initialising
    object: {apiVersion: ray.io/v1, kind: RayService, status: {conditions: [{type: Ready, status: "False", reason: Initializing}]}}
    expect: {status: Progressing, rule: deploying}
  - name: the old cluster serves during an upgrade
    object: {apiVersion: ray.io/v1, kind: RayService, status: {conditions: [{type: Ready, status: "True"}, {type: UpgradeInProgress, status: "True"}]}}
    expect: {status: Progressing, rule: upgrading}
  - name: an application fails on the new cluster
    object: {apiVersion: ray.io/v1, kind: RayService, status: {pendingServiceStatus: {applicationStatuses: {rank: {status: DEPLOY_FAILED, message: import error}}}, conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Degraded, rule: application-failing, message: import error}
  - name: no endpoints are left
    object: {apiVersion: ray.io/v1, kind: RayService, status: {conditions: [{type: Ready, status: "False", reason: ZeroServeEndpoints}]}}
    expect: {status: Degraded, rule: not-serving}
  - name: an older operator failed
    object: {apiVersion: ray.io/v1, kind: RayService, status: {serviceStatus: FailedToUpdateService}}
    expect: {status: Degraded, rule: reconcile-failed}
  - name: suspended
    object: {apiVersion: ray.io/v1, kind: RayService, spec: {suspend: true}}
    expect: {status: Suspended, rule: suspended}
  - name: never came up in time
    object:
      apiVersion: ray.io/v1
      kind: RayService
      metadata: {generation: 2}
      status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: InitializingTimeout, observedGeneration: 1}]}
    expect: {status: Failed, rule: timed-out}
  - name: an invalid change
    object:
      apiVersion: ray.io/v1
      kind: RayService
      metadata: {generation: 2}
      status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: ValidationFailed, observedGeneration: 1}]}
    expect: {status: Degraded, rule: invalid}
  - name: starting after a correction
    object:
      apiVersion: ray.io/v1
      kind: RayService
      metadata: {generation: 2}
      status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", reason: ValidationFailed, observedGeneration: 1}]}
    expect: {status: Progressing, rule: deploying}
  - name: a change not yet seen
    object:
      apiVersion: ray.io/v1
      kind: RayService
      metadata: {generation: 2}
      status: {observedGeneration: 1, conditions: [{type: Ready, status: "True", reason: NonZeroServeEndpoints, observedGeneration: 1}]}
    expect: {status: Progressing, reason: Stale}
  - name: an upgrade is being rolled back
    object:
      apiVersion: ray.io/v1
      kind: RayService
      status: {conditions: [{type: Ready, status: "True"}, {type: RollbackInProgress, status: "True"}]}
    expect: {status: Progressing, rule: upgrading}
