apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: completed
    object: {apiVersion: mysql.oracle.com/v2, kind: MySQLBackup, status: {status: Completed}}
    expect: {status: Ready, rule: completed}
  - name: an error
    object: {apiVersion: mysql.oracle.com/v2, kind: MySQLBackup, status: {status: Error, message: access denied}}
    expect: {status: Degraded, rule: error, message: access denied}
  - name: running
    object: {apiVersion: mysql.oracle.com/v2, kind: MySQLBackup, status: {status: Running}}
    expect: {status: Progressing, rule: running}
