apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cnpg-backup
spec:
  description: A backup is ready once it has completed.
  sources:
    - https://github.com/cloudnative-pg/cloudnative-pg/blob/HEAD/api/v1/backup_types.go
  match:
    - {group: postgresql.cnpg.io, kind: Backup}
  word: status.?phase
  rules:
    - {name: completed, is: completed, status: Ready, message: The backup is complete}
    - {name: failed, is: failed, status: Failed, final: true, message: "${status.?error}"}
    - name: archiving-failing
      is: walArchivingFailing
      status: Degraded
      message: WAL archiving is failing. ${status.?error}
    # The operator validates again, and clears this phase once the backup is valid.
    - name: invalid
      is: invalid backup definition
      status: Degraded
      message: ${status.?error.orValue('The backup is invalid')}
    - {name: running, status: Progressing, message: "The backup is ${status.?phase.orValue('not started')}"}
