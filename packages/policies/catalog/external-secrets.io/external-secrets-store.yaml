apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: external-secrets-store
spec:
  description: A secret store is ready once the controller has validated its provider settings.
  sources:
    - https://github.com/external-secrets/external-secrets/blob/HEAD/pkg/controllers/secretstore/common.go
  match:
    - {group: external-secrets.io, kind: SecretStore}
    - {group: external-secrets.io, kind: ClusterSecretStore}
  extends: ready-or-degraded
  warnings:
    - name: not-validated
      when: isTrue('Ready') && condition('Ready').reason == 'ValidationUnknown'
