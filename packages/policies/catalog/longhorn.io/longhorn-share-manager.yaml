apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: longhorn-share-manager
spec:
  description: A share manager is ready while it exports its volume, or is stopped because nothing uses the volume.
  sources:
    - https://github.com/longhorn/longhorn-manager/blob/HEAD/k8s/pkg/apis/longhorn/v1beta2/sharemanager.go
  match:
    - {group: longhorn.io, kind: ShareManager}
  word: status.?state.orValue('new')
  message: The share manager is ${word}
  rules:
    - {name: settled, is: [running, stopped], status: Ready}
    - {name: failing, is: [error, unknown], status: Degraded, message: The share manager has failed or is out of reach}
    - {name: changing-state, status: Progressing}
