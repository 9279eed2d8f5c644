apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: available and in sync
    object: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, status: {conditions: [{type: Ready, status: "True", reason: Available}, {type: Synced, status: "True", reason: ReconcileSuccess}, {type: LastAsyncOperation, status: "True", reason: Success}]}}
    expect: {status: Ready, rule: ready}
  - name: being created
    object: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, status: {conditions: [{type: Ready, status: "False", reason: Creating}, {type: Synced, status: "True", reason: ReconcileSuccess}]}}
    expect: {status: Progressing, rule: not-ready-yet, reason: Creating}
  - name: synced before it is observed
    object: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, status: {conditions: [{type: Synced, status: "True", reason: ReconcileSuccess}]}}
    expect: {status: Progressing, rule: not-ready-yet}
  - name: an update is refused while it stays available
    object: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, status: {conditions: [{type: Ready, status: "True", reason: Available}, {type: Synced, status: "False", reason: ReconcileError, message: the CIDR is immutable}]}}
    expect: {status: Degraded, rule: sync-failed, reason: ReconcileError, message: immutable}
  - name: a background change failed
    object: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, status: {conditions: [{type: Ready, status: "True", reason: Available}, {type: Synced, status: "True"}, {type: LastAsyncOperation, status: "False", reason: ApplyFailure, message: over quota}]}}
    expect: {status: Degraded, rule: async-operation-failed, message: quota}
  - name: a background change is running
    object: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, status: {conditions: [{type: Ready, status: "True", reason: Available}, {type: Synced, status: "True"}, {type: AsyncOperation, status: "False", reason: Ongoing}]}}
    expect: {status: Progressing, rule: async-operation-running}
  - name: synced at an earlier generation
    object: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, metadata: {generation: 4}, status: {conditions: [{type: Ready, status: "True", reason: Available}, {type: Synced, status: "True", observedGeneration: 3}]}}
    expect: {status: Progressing, rule: not-synced-yet}
  - name: reconciliation is pending
    object: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, status: {conditions: [{type: Ready, status: "True", reason: Available}, {type: Synced, status: "False", reason: ReconcilePending}]}}
    expect: {status: Progressing, rule: not-synced-yet}
  - name: paused by its annotation
    object: {apiVersion: helm.crossplane.io/v1beta1, kind: Release, metadata: {annotations: {crossplane.io/paused: "true"}}, status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True"}]}}
    expect: {status: Suspended, rule: paused}
  - name: reported as paused
    object: {apiVersion: helm.crossplane.io/v1beta1, kind: Release, status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "False", reason: ReconcilePaused}]}}
    expect: {status: Suspended, rule: paused}
  - name: reported as unhealthy
    object: {apiVersion: helm.crossplane.io/v1beta1, kind: Release, status: {conditions: [{type: Ready, status: "True"}, {type: Healthy, status: "False", reason: Unhealthy}]}}
    expect: {status: Degraded, rule: unhealthy}
  - name: a kind that reports no Synced condition
    object: {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, status: {conditions: [{type: Ready, status: "True", reason: Available}]}}
    expect: {status: Ready, rule: ready}
  - name: an update is not observed yet
    object: {apiVersion: sql.example.crossplane.io/v1, kind: Server, status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True"}, {type: UpToDate, status: "False", reason: UpdateRequested}]}}
    expect: {status: Progressing, rule: update-requested}
  - name: it differs, and may not be updated
    object: {apiVersion: sql.example.crossplane.io/v1, kind: Server, status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True"}, {type: UpToDate, status: "False", reason: UpdateRestricted}]}}
    expect: {status: Ready, rule: ready}
  - name: it refers to a resource that is being created
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Subnet
      status:
        conditions:
          - type: Synced
            status: "False"
            reason: ReconcileError
            message: "spec.forProvider.vpcId: referenced field was empty"
    expect: {status: Progressing, rule: awaiting-reference}
  - name: an update has failed
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Subnet
      status: {conditions: [{type: Ready, status: "True"}, {type: UpToDate, status: "False", reason: UpdateFailed}]}
    expect: {status: Degraded, rule: update-failed}
  - name: it differs, and may not be updated
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Subnet
      status: {conditions: [{type: Ready, status: "True"}, {type: UpToDate, status: "False", reason: UpdateRestricted}]}
    expect: {status: Ready, warnings: [update-restricted]}
  - name: too many events have opened its circuit breaker
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Subnet
      status:
        conditions: [{type: Ready, status: "True"}, {type: Responsive, status: "False", reason: WatchCircuitOpen}]
    expect: {status: Ready, warnings: [unresponsive]}
