apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: flux-resource
spec:
  description: A Flux object is ready once its current spec has been reconciled and no further reconciliation is under way.
  sources:
    - https://github.com/fluxcd/pkg/blob/HEAD/apis/meta/conditions.go
    - https://github.com/fluxcd/kustomize-controller/blob/HEAD/api/v1/kustomization_types.go
    - https://github.com/fluxcd/helm-controller/blob/HEAD/api/v2/condition_types.go
    - https://github.com/fluxcd/source-controller/blob/HEAD/api/v1/condition_types.go
    - https://github.com/fluxcd/helm-controller/blob/HEAD/internal/reconcile/atomic_release.go
  match:
    - {group: "*.toolkit.fluxcd.io", kind: "*"}
    - {group: source.extensions.fluxcd.io, kind: ArtifactGenerator}
  # Flux leaves status.observedGeneration behind while it retries a failure, so the
  # engine's guard would hide every such error. The rules check generations themselves.
  staleness: ignore
  variables:
    generation: metadata.?generation.orValue(-1)
    observed: status.?observedGeneration.orValue(variables.generation)
    readyIsCurrent: condition('Ready').?observedGeneration.orValue(variables.observed) >= variables.generation
    requested: metadata.?annotations[?'reconcile.fluxcd.io/requestedAt'].orValue('')
    # After a Helm rollback, Ready describes the rollback and Released keeps the error.
    cause: "isTrue('Remediated') && isFalse('Released') ? condition('Released') : condition('Ready')"
    # A Kustomization or an ImagePolicy gives the same reason for a source that is on its way and for one that is wrong.
    awaitsArtifact: >-
      condition('Ready').reason == 'NoSourceArtifact'
      || condition('Ready').reason == 'ArtifactFailed' && condition('Ready').message.contains('artifact not found')
      || condition('Ready').reason == 'DependencyNotReady' && condition('Ready').message.contains('no tags')
  rules:
    - name: suspended
      when: spec.?suspend.orValue(false)
      status: Suspended
      message: Reconciliation is suspended
    - name: reconcile-requested
      when: >-
        variables.requested != ''
        && kind in ['Kustomization', 'HelmRelease', 'GitRepository', 'OCIRepository', 'Bucket', 'HelmRepository', 'HelmChart']
        && variables.requested != status.?lastHandledReconcileAt.orValue('')
      status: Progressing
      message: Waiting for the reconciliation requested at ${variables.requested}
    - name: stalled
      when: isTrue('Stalled') && condition('Stalled').?observedGeneration.orValue(variables.observed) >= variables.generation
      status: Failed
      reason: ${condition('Stalled').reason}
      message: ${firstOf(variables.cause.message, condition('Stalled').message)}
    - name: stale
      when: condition('Ready').present && (!variables.readyIsCurrent || isTrue('Ready') && variables.observed < variables.generation)
      status: Progressing
      reason: Stale
      message: Generation ${variables.generation} has not been reconciled yet
    - name: waiting-for-dependency
      when: >-
        kind in ['Kustomization', 'HelmRelease']
        && isFalse('Ready') && condition('Ready').reason in ['DependencyNotReady', 'SourceNotReady']
      status: Progressing
    - name: waiting-for-source
      when: isFalse('Ready') && variables.awaitsArtifact
      status: Progressing
    # Health checks are cancelled for a newer revision.
    - name: retrying
      when: isFalse('Ready') && !(condition('Ready').reason in ['Progressing', 'HealthCheckCanceled'])
      status: Degraded
      reason: ${variables.cause.reason}
      message: ${variables.cause.message}
    - name: reconciling
      when: isTrue('Reconciling')
      status: Progressing
  extends: ready-condition
  warnings:
    - {name: drifted, when: isTrue('Drifted')}
    # With spec.test.ignoreFailures, Ready leaves the tests out.
    - {name: tests-failed, when: isTrue('Ready') && isFalse('TestSuccess')}
