apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: mysql-innodb-cluster
spec:
  description: An InnoDBCluster is ready once all its instances are online.
  sources:
    - https://github.com/mysql/mysql-operator/blob/HEAD/mysqloperator/controller/diagnose.py
    - https://github.com/mysql/mysql-operator/blob/HEAD/mysqloperator/controller/innodbcluster/cluster_controller.py
  match:
    - {group: mysql.oracle.com, kind: InnoDBCluster}
  word: status.?cluster.status
  message: The cluster is ${firstOf(word, 'new')}, with ${variables.online} of ${variables.wanted} instances online
  variables:
    online: status.?cluster.onlineInstances.orValue(0)
    wanted: spec.?instances.orValue(1)
  rules:
    - name: scaling-down
      when: word == 'ONLINE' && spec.?instances.hasValue() && variables.online > variables.wanted
      status: Progressing
      reason: ScalingDown
      message: ${variables.online} instances remain, and ${variables.wanted} are wanted
    - name: online
      is: ONLINE
      when: variables.online >= variables.wanted
      status: Ready
    - name: broken
      when: word.matches('^(INVALID|OFFLINE|NO_QUORUM|SPLIT_BRAIN)')
      status: Degraded
    - name: joining
      status: Progressing
