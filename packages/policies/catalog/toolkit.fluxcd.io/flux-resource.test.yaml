apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: applied
    object:
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      metadata: {generation: 2}
      status: {observedGeneration: 2, conditions: [{type: Ready, status: "True", observedGeneration: 2, reason: ReconciliationSucceeded, message: Applied revision main}]}
    expect: {status: Ready, rule: ready, message: "Applied revision main"}
  - name: just created
    object:
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      metadata: {generation: 1}
      status: {observedGeneration: -1}
    expect: {status: Progressing, rule: not-ready-yet}
  - name: suspended after a success
    object:
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      spec: {suspend: true}
      status: {conditions: [{type: Ready, status: "True"}]}
    expect: {status: Suspended, rule: suspended}
  - name: a success for the previous spec
    object:
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      metadata: {generation: 3}
      status: {observedGeneration: 2, conditions: [{type: Ready, status: "True", observedGeneration: 2}]}
    expect: {status: Progressing, rule: stale, reason: Stale}
  - name: a success without a generation of its own
    object:
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      metadata: {generation: 3}
      status: {observedGeneration: 2, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Progressing, rule: stale}
  - name: a failure for the previous spec
    object:
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      metadata: {generation: 3}
      status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", observedGeneration: 2, reason: BuildFailed}]}
    expect: {status: Progressing, rule: stale}
  - name: a first build fails before any generation is recorded
    object:
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      metadata: {generation: 1}
      status: {observedGeneration: -1, conditions: [{type: Ready, status: "False", observedGeneration: 1, reason: BuildFailed, message: no such path}, {type: Reconciling, status: "True", observedGeneration: 1, reason: ProgressingWithRetry}]}
    expect: {status: Degraded, rule: retrying, reason: BuildFailed, message: "no such path"}
  - name: waits for another Kustomization
    object:
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      status: {conditions: [{type: Ready, status: "False", reason: DependencyNotReady, message: infra is not ready}]}
    expect: {status: Progressing, rule: waiting-for-dependency, message: "infra is not ready"}
  - name: runs health checks
    object:
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      status: {conditions: [{type: Ready, status: "Unknown", reason: Progressing}, {type: Reconciling, status: "True", reason: Progressing, message: Running health checks}]}
    expect: {status: Progressing, rule: reconciling, message: "Running health checks"}
  - name: a reconciliation was requested
    object:
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      metadata: {annotations: {reconcile.fluxcd.io/requestedAt: second}}
      status: {lastHandledReconcileAt: first, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Progressing, rule: reconcile-requested}
  - name: the requested reconciliation is done
    object:
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      metadata: {annotations: {reconcile.fluxcd.io/requestedAt: second}}
      status: {lastHandledReconcileAt: second, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Ready, rule: ready}
  - name: out of retries
    object:
      apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      metadata: {generation: 2}
      status: {observedGeneration: 2, conditions: [{type: Stalled, status: "True", observedGeneration: 2, reason: RetriesExceeded, message: gave up}, {type: Ready, status: "False", observedGeneration: 2, reason: InstallFailed, message: hook timed out}]}
    expect: {status: Failed, rule: stalled, reason: RetriesExceeded, message: "hook timed out"}
  - name: out of retries for the previous spec
    object:
      apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      metadata: {generation: 3}
      status: {observedGeneration: 2, conditions: [{type: Stalled, status: "True", observedGeneration: 2, reason: RetriesExceeded}, {type: Ready, status: "False", observedGeneration: 2, reason: InstallFailed}]}
    expect: {status: Progressing, rule: stale}
  - name: a rollback does not hide the failed upgrade
    object:
      apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      status: {conditions: [{type: Ready, status: "False", reason: RollbackSucceeded, message: rolled back}, {type: Released, status: "False", reason: UpgradeFailed, message: invalid port}, {type: Remediated, status: "True", reason: RollbackSucceeded}]}
    expect: {status: Degraded, rule: retrying, reason: UpgradeFailed, message: "invalid port"}
  - name: still Ready while a new revision is fetched
    object:
      apiVersion: source.toolkit.fluxcd.io/v1
      kind: GitRepository
      status: {conditions: [{type: Ready, status: "True"}, {type: Reconciling, status: "True", reason: Progressing}]}
    expect: {status: Progressing, rule: reconciling}
  - name: Ready is False only because work has begun
    object:
      apiVersion: source.toolkit.fluxcd.io/v1
      kind: GitRepository
      status: {conditions: [{type: Ready, status: "False", reason: Progressing}]}
    expect: {status: Progressing, rule: not-ready-yet}
  - name: its repository is missing
    object:
      apiVersion: image.toolkit.fluxcd.io/v1
      kind: ImagePolicy
      status: {conditions: [{type: Ready, status: "False", reason: DependencyNotReady}]}
    expect: {status: Degraded, rule: retrying}
  - name: an Alert of a version that has a status
    object:
      apiVersion: notification.toolkit.fluxcd.io/v1beta2
      kind: Alert
      status: {conditions: [{type: Ready, status: "False", reason: ValidationFailed}]}
    expect: {status: Degraded, rule: retrying}
  - name: the cluster has drifted from the release
    object:
      apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {driftDetection: {mode: warn}}
      status:
        observedGeneration: 1
        conditions:
          - {type: Ready, status: "True", reason: InstallSucceeded, observedGeneration: 1}
          - {type: Drifted, status: "True", reason: DriftDetected, observedGeneration: 1}
    expect: {status: Ready, warnings: [drifted]}
  - name: failed tests that are ignored
    object:
      apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      status: {conditions: [{type: Ready, status: "True"}, {type: TestSuccess, status: "False", reason: TestFailed}]}
    expect: {status: Ready, warnings: [tests-failed]}
  - name: a chart whose repository has no index yet
    object:
      apiVersion: source.toolkit.fluxcd.io/v1
      kind: HelmChart
      status: {conditions: [{type: Ready, status: "False", reason: NoSourceArtifact}]}
    expect: {status: Progressing, rule: waiting-for-source}
  - name: a source that is not fetched yet
    object:
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      status: {conditions: [{type: Ready, status: "False", reason: ArtifactFailed, message: Source artifact not found}]}
    expect: {status: Progressing, rule: waiting-for-source}
  - name: a path that is not in the source
    object:
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      status: {conditions: [{type: Ready, status: "False", reason: ArtifactFailed, message: no such path}]}
    expect: {status: Degraded, rule: retrying}
  - name: an image repository that is not scanned yet
    object:
      apiVersion: image.toolkit.fluxcd.io/v1
      kind: ImagePolicy
      status: {conditions: [{type: Ready, status: "False", reason: DependencyNotReady, message: no tags in database}]}
    expect: {status: Progressing, rule: waiting-for-source}
  - name: health checks were cancelled for a newer revision
    object:
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      status: {conditions: [{type: Ready, status: "False", reason: HealthCheckCanceled}]}
    expect: {status: Progressing, rule: not-ready-yet}
