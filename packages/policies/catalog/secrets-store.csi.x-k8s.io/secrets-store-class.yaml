apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: secrets-store-class
spec:
  description: A SecretProviderClass is read only when a Pod mounts it, and that Pod reports any fault.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/secrets-store.csi.x-k8s.io
  match:
    - {group: secrets-store.csi.x-k8s.io, kind: SecretProviderClass}
  extends: configuration
