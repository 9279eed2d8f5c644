apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: k8up-job
spec:
  description: A K8up job is ready once it has completed with success.
  sources:
    - https://github.com/k8up-io/k8up/blob/HEAD/api/v1/status.go
    - https://github.com/k8up-io/k8up/blob/HEAD/operator/backupcontroller/prebackup.go
  match:
    - {group: k8up.io, kind: Backup}
    - {group: k8up.io, kind: Archive}
    - {group: k8up.io, kind: Check}
    - {group: k8up.io, kind: Prune}
    - {group: k8up.io, kind: Restore}
  rules:
    - name: pre-backup-failed
      when: >-
        isFalse('PreBackupPodReady')
        && !(condition('PreBackupPodReady').reason in ['Succeeded', 'Waiting', 'NoPreBackupPodsFound', 'Ready'])
      status: Failed
      final: true
    - name: succeeded
      when: isTrue('Completed') && condition('Completed').reason == 'Succeeded'
      status: Ready
      final: true
    - name: failed
      when: isTrue('Completed')
      status: Failed
      final: true
    - name: cannot-start
      when: isFalse('Ready') || condition('Ready').reason == 'Failed'
      status: Degraded
    - name: running
      status: Progressing
      message: The ${kind} has not completed yet
