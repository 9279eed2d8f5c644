apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: secret-generator-secret
spec:
  description: A generated secret is ready once its Secret has been made.
  sources:
    - https://github.com/mittwald/kubernetes-secret-generator/blob/HEAD/pkg/controller/crd/types.go
  match:
    - {group: secretgenerator.mittwald.de, kind: StringSecret}
    - {group: secretgenerator.mittwald.de, kind: BasicAuth}
    - {group: secretgenerator.mittwald.de, kind: SSHKeyPair}
  rules:
    - name: generated
      when: has(status.secret)
      status: Ready
      message: The Secret has been generated
    - name: generating
      status: Progressing
      message: The Secret has not been generated yet
