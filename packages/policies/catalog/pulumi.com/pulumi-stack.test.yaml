apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: deployed
    object:
      apiVersion: pulumi.com/v1
      kind: Stack
      status: {conditions: [{type: Ready, status: "True", reason: ProcessingCompleted}]}
    expect: {status: Ready, rule: ready}
  - name: updates keep failing
    object:
      apiVersion: pulumi.com/v1
      kind: Stack
      status: {conditions: [{type: Ready, status: "False"}, {type: Stalled, status: "True", reason: UpdateFailed, message: quota exceeded}]}
    expect: {status: Degraded, rule: stalled-for-now, message: "quota exceeded"}
  - name: an invalid spec
    object:
      apiVersion: pulumi.com/v1
      kind: Stack
      status: {conditions: [{type: Ready, status: "False"}, {type: Stalled, status: "True", reason: SpecInvalid, message: no source}]}
    expect: {status: Failed, rule: stalled, reason: SpecInvalid}
  - name: a failed update is retried
    object:
      apiVersion: pulumi.com/v1
      kind: Stack
      status: {conditions: [{type: Ready, status: "False"}, {type: Reconciling, status: "True", reason: RetryingAfterFailure}]}
    expect: {status: Degraded, rule: retrying}
  - name: an update runs
    object:
      apiVersion: pulumi.com/v1
      kind: Stack
      status: {conditions: [{type: Ready, status: "False", reason: NotReadyInProgress}, {type: Reconciling, status: "True", reason: StackProcessing}]}
    expect: {status: Progressing, rule: reconciling, reason: StackProcessing}
  - name: another run is requested
    object:
      apiVersion: pulumi.com/v1
      kind: Stack
      metadata: {annotations: {pulumi.com/reconciliation-request: second}}
      status: {observedReconcileRequest: first, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Progressing, rule: reconcile-requested}
  - name: the requested run is done
    object:
      apiVersion: pulumi.com/v1
      kind: Stack
      metadata: {annotations: {pulumi.com/reconciliation-request: second}}
      status: {observedReconcileRequest: second, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Ready, rule: ready}
  - name: deployed at its Flux source's revision
    object: &deployed
      apiVersion: pulumi.com/v1
      kind: Stack
      spec: {fluxSource: {sourceRef: {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, name: infra}}}
      status: {lastUpdate: {lastAttemptedCommit: "main@sha1:aaa111"}, conditions: &done [{type: Ready, status: "True"}]}
    related:
      - &git {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: infra}, status: {artifact: {revision: "main@sha1:aaa111"}}}
    expect: {status: Ready}
  - name: its Flux source has a newer revision
    object: *deployed
    related: [{<<: *git, status: {artifact: {revision: "main@sha1:bbb222"}}}]
    expect: {status: Progressing, rule: behind-source}
  - name: its Program has been edited
    object: {<<: *deployed, spec: {programRef: {name: infra}}, status: {lastUpdate: {lastAttemptedCommit: "1"}, conditions: *done}}
    related: [{apiVersion: pulumi.com/v1, kind: Program, metadata: {name: infra}, status: {artifact: {revision: "2"}}}]
    expect: {status: Progressing, rule: behind-source}
