apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: pulumi-stack
spec:
  description: A Stack is ready once its current spec has been deployed.
  sources:
    - https://github.com/pulumi/pulumi-kubernetes-operator/blob/HEAD/operator/api/pulumi/v1/stack_types.go
    - https://github.com/pulumi/pulumi-kubernetes-operator/blob/HEAD/operator/internal/controller/pulumi/stack_controller.go
  match:
    - {group: pulumi.com, kind: Stack}
  extends: ready-condition
  variables:
    requested: metadata.?annotations[?'pulumi.com/reconciliation-request'].orValue('')
    attempted: status.?lastUpdate.lastAttemptedCommit.orValue('')
    offered: related.source.first().?status.artifact.revision.orValue('')
  related:
    source:
      group: "${spec.?fluxSource.hasValue() ? spec.fluxSource.sourceRef.apiVersion.split('/')[0] : 'pulumi.com'}"
      kind: ${spec.?fluxSource.sourceRef.kind.orValue('Program')}
      name: ${firstOf(spec.?fluxSource.sourceRef.name, spec.?programRef.name)}
      causes: false
      required: false
  rules:
    # This annotation asks for another run without raising the generation.
    - name: reconcile-requested
      when: variables.requested != '' && variables.requested != status.?observedReconcileRequest.orValue('')
      status: Progressing
      message: Waiting for the requested run to start
    - name: behind-source
      when: >-
        (spec.?fluxSource.hasValue() || spec.?programRef.hasValue()) && variables.attempted != ''
        && (isTrue('Ready') || isTrue('Stalled') && condition('Stalled').reason == 'UpdateFailed')
        && size(related.source) > 0 && !(variables.offered in ['', variables.attempted])
      status: Progressing
      reason: BehindSource
      message: Its source is at ${variables.offered}, and the last update was at ${variables.attempted}
    # The operator can leave these three states without a change to the Stack.
    - name: stalled-for-now
      when: isTrue('Stalled') && condition('Stalled').reason in ['UpdateFailed', 'SourceUnavailable', 'WorkspaceFailed']
      status: Degraded
    - name: stalled
      when: isTrue('Stalled')
      status: Failed
    - name: retrying
      when: isTrue('Reconciling') && condition('Reconciling').reason in ['RetryingAfterFailure', 'PreviewFailed']
      status: Degraded
    - name: reconciling
      when: isTrue('Reconciling')
      status: Progressing
