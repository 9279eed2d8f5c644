apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: astra-app-vault
spec:
  description: A vault is ready once its bucket is available.
  sources:
    - No public API definition was found; the rules follow the status fields that its objects carry.
  match:
    - {group: astra.netapp.io, kind: AppVault}
    - {group: protect.trident.netapp.io, kind: AppVault}
  word: status.?state.orValue('').lowerAscii()
  rules:
    - {name: available, is: available, status: Ready, message: The bucket is available}
    - {name: unavailable, is: [failed, error], status: Degraded, message: "${status.?error}"}
    - {name: checking, status: Progressing, message: Waiting for the bucket to be checked}
