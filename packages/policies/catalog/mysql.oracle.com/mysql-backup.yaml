apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: mysql-backup
spec:
  description: A MySQLBackup is ready once it has completed.
  sources:
    - https://github.com/mysql/mysql-operator/blob/HEAD/mysqloperator/controller/backup/backup_api.py
  match:
    - {group: mysql.oracle.com, kind: MySQLBackup}
  word: status.?status
  message: The backup is ${firstOf(word, 'not started')}
  rules:
    - name: completed
      is: Completed
      status: Ready
      final: true
    # The backup runs as a Job, whose next Pod may yet succeed.
    - name: error
      is: Error
      status: Degraded
      message: ${status.?message}
    - name: running
      status: Progressing
