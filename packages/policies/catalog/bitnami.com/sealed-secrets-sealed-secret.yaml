apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: sealed-secrets-sealed-secret
spec:
  description: A SealedSecret is ready once the controller has decrypted it and written its Secret.
  sources:
    - https://github.com/bitnami-labs/sealed-secrets/blob/HEAD/pkg/apis/sealedsecrets/v1alpha1/types.go
    - https://github.com/bitnami-labs/sealed-secrets/blob/HEAD/pkg/controller/controller.go
  match:
    - {group: bitnami.com, kind: SealedSecret}
  extends: synced-condition
