apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: bitpoke-mysql-backup
spec:
  description: A MysqlBackup is ready once its Job has completed.
  sources:
    - https://github.com/bitpoke/mysql-operator/blob/HEAD/pkg/controller/mysqlbackup/internal/syncer/job.go
  match:
    - {group: mysql.presslabs.org, kind: MysqlBackup}
  rules:
    - name: failed
      when: isTrue('Failed')
      status: Failed
      final: true
    - name: complete
      when: isTrue('Complete')
      status: Ready
      final: true
    - name: running
      status: Progressing
      message: The backup has not finished
