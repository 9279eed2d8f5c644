apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: secrets-store-mount
spec:
  description: A Pod's use of a SecretProviderClass is ready once the secrets are mounted.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/secrets-store.csi.x-k8s.io
  match:
    - {group: secrets-store.csi.x-k8s.io, kind: SecretProviderClassPodStatus}
  rules:
    - name: mounted
      when: status.?mounted.orValue(false)
      status: Ready
      message: The secrets are mounted
    - name: mounting
      status: Progressing
      message: The secrets are not mounted yet
