apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: running
    object:
      apiVersion: k8s.mariadb.com/v1alpha1
      kind: MariaDB
      status: {conditions: [{type: Ready, status: "True", reason: StatefulSetReady}]}
    expect: {status: Ready, rule: ready}
  - name: the former API group
    object:
      apiVersion: mariadb.mmontes.io/v1alpha1
      kind: Grant
      status: {conditions: [{type: Ready, status: "True", reason: Created}]}
    expect: {status: Ready, rule: ready}
  - name: suspended
    object:
      apiVersion: k8s.mariadb.com/v1alpha1
      kind: MariaDB
      spec: {suspend: true}
      status: {conditions: [{type: Ready, status: "True"}]}
    expect: {status: Suspended, rule: suspended}
  - name: a statement fails
    object:
      apiVersion: k8s.mariadb.com/v1alpha1
      kind: User
      status: {conditions: [{type: Ready, status: "False", reason: Failed, message: Access denied}]}
    expect: {status: Degraded, rule: failing, message: Access denied}
  - name: a health check fails
    object:
      apiVersion: k8s.mariadb.com/v1alpha1
      kind: Connection
      status: {conditions: [{type: Ready, status: "False", reason: Healthy, message: Timed out}]}
    expect: {status: Degraded, rule: failing}
  - name: scaling out fails
    object:
      apiVersion: k8s.mariadb.com/v1alpha1
      kind: MariaDB
      status: {conditions: [{type: Ready, status: "False", reason: ScaleOutError}]}
    expect: {status: Degraded, rule: failing}
  - name: only the init Job is done
    object:
      apiVersion: k8s.mariadb.com/v1alpha1
      kind: MariaDB
      status: {conditions: [{type: Ready, status: "True", reason: Initializing}]}
    expect: {status: Progressing, rule: unfinished}
  - name: Pods run the old spec
    object:
      apiVersion: k8s.mariadb.com/v1alpha1
      kind: MariaDB
      status: {conditions: [{type: Ready, status: "True", reason: PendingUpdate}]}
    expect: {status: Progressing, rule: unfinished}
  - name: switching primary
    object:
      apiVersion: k8s.mariadb.com/v1alpha1
      kind: MariaDB
      status: {conditions: [{type: Ready, status: "False", reason: SwitchPrimary}]}
    expect: {status: Progressing, rule: not-ready-yet}
  - name: ready at its former size
    object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, spec: {replicas: 5}, status: {replicas: 3, conditions: [{type: Ready, status: "True", reason: StatefulSetReady}]}}
    expect: {status: Progressing, rule: scaling-up, message: 3 of 5}
  - name: ready at its full size
    object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, spec: {replicas: 5}, status: {replicas: 5, conditions: [{type: Ready, status: "True", reason: StatefulSetReady}]}}
    expect: {status: Ready, rule: ready}
  - name: cordoned
    object:
      apiVersion: k8s.mariadb.com/v1alpha1
      kind: MariaDB
      status: {conditions: [{type: Ready, status: "False", reason: Cordoned}]}
    expect: {status: Suspended, rule: cordoned}
  - name: in maintenance
    object:
      apiVersion: k8s.mariadb.com/v1alpha1
      kind: MariaDB
      status: {conditions: [{type: Ready, status: "True", reason: Maintenance}]}
    expect: {status: Ready, warnings: [maintenance]}
  - name: its binary logs cannot be archived
    object:
      apiVersion: k8s.mariadb.com/v1alpha1
      kind: MariaDB
      status:
        conditions:
          - {type: Ready, status: "True"}
          - {type: BinlogsArchived, status: "False", reason: ArchiveBinlogsError}
    expect: {status: Ready, warnings: [archiving-failing]}
  - name: more replicas remain than are wanted
    object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, spec: {replicas: 3}, status: {replicas: 5, conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Progressing, rule: scaling-down}
