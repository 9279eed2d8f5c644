apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: external-secrets-secret
spec:
  description: An ExternalSecret or PushSecret is ready once its current spec has been synchronised with the provider.
  sources:
    - https://github.com/external-secrets/external-secrets/blob/HEAD/pkg/controllers/util/util.go
    - https://github.com/external-secrets/external-secrets/blob/HEAD/pkg/controllers/externalsecret/externalsecret_controller.go
  match:
    - {group: external-secrets.io, kind: ExternalSecret}
    - {group: external-secrets.io, kind: PushSecret}
  extends: ready-or-degraded
  variables:
    # The controller has no observedGeneration; it records "<generation>-<hash of the metadata>" instead.
    synced: status.?syncedResourceVersion.orValue('')
    # These are synchronised once, and later edits leave that record as it is.
    once: >-
      spec.?refreshPolicy.orValue('') == 'CreatedOnce' ||
      spec.?refreshPolicy.orValue('') != 'OnChange' && string(spec.?refreshInterval.orValue('')).matches('^(0+[a-z]*)+$')
  rules:
    - name: older-spec-synced
      when: >-
        isTrue('Ready') && !variables.once && has(metadata.generation) &&
        variables.synced.matches('^[0-9]+-') && int(variables.synced.split('-')[0]) < metadata.generation
      status: Progressing
      reason: Stale
      message: Generation ${metadata.generation} has not been synchronised yet
    # With creationPolicy Merge, Ready is True although there is no Secret to merge into.
    - name: target-missing
      when: isTrue('Ready') && condition('Ready').reason in ['SecretMissing', 'ResourceMissing']
      status: Progressing
    # With deletionPolicy Delete, Ready is True once the provider has no data and the target is gone.
    - name: target-deleted
      when: isTrue('Ready') && condition('Ready').reason in ['SecretDeleted', 'ResourceDeleted']
      status: Degraded
      message: The provider has no data for it, so its target was deleted
  warnings:
    # Only the message tells this from an ordinary success.
    - name: source-missing
      when: isTrue('Ready') && condition('Ready').message.contains('DeletionPolicy=Retain')
      message: The provider has no data for it, so its target is left as it was
