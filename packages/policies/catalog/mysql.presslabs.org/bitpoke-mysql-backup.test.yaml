apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: complete
    object:
      apiVersion: mysql.presslabs.org/v1alpha1
      kind: MysqlBackup
      status: {completed: true, conditions: [{type: Complete, status: "True"}]}
    expect: {status: Ready, rule: complete}
  - name: failed
    object:
      apiVersion: mysql.presslabs.org/v1alpha1
      kind: MysqlBackup
      status: {completed: true, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded}]}
    expect: {status: Failed, rule: failed}
  - name: running
    object: {apiVersion: mysql.presslabs.org/v1alpha1, kind: MysqlBackup, status: {}}
    expect: {status: Progressing, rule: running}
