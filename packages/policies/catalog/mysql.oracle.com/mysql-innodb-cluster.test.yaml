apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: online
    object:
      apiVersion: mysql.oracle.com/v2
      kind: InnoDBCluster
      spec: {instances: 3}
      status: {cluster: {status: ONLINE, onlineInstances: 3}}
    expect: {status: Ready, rule: online}
  - name: only the first instance has joined
    object:
      apiVersion: mysql.oracle.com/v2
      kind: InnoDBCluster
      spec: {instances: 3}
      status: {cluster: {status: ONLINE, onlineInstances: 1}}
    expect: {status: Progressing, rule: joining}
  - name: no quorum
    object: {apiVersion: mysql.oracle.com/v2, kind: InnoDBCluster, status: {cluster: {status: NO_QUORUM_UNCERTAIN}}}
    expect: {status: Degraded, rule: broken}
  - name: more replicas remain than are wanted
    object: {apiVersion: mysql.oracle.com/v2, kind: InnoDBCluster, spec: {instances: 3}, status: {cluster: {status: ONLINE, onlineInstances: 5}}}
    expect: {status: Progressing, rule: scaling-down}
