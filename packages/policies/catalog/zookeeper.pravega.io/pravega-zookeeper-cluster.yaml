apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: pravega-zookeeper-cluster
spec:
  description: An ensemble is ready once all its members are ready and no upgrade is under way.
  sources:
    - https://github.com/pravega/zookeeper-operator/blob/HEAD/api/v1beta1/status.go
    - https://github.com/pravega/zookeeper-operator/blob/HEAD/controllers/zookeepercluster_controller.go
  match:
    - {group: zookeeper.pravega.io, kind: ZookeeperCluster}
  variables:
    wanted: spec.?replicas.orValue(status.?replicas.orValue(3))
    ready: status.?readyReplicas.orValue(0)
  related:
    members: {group: apps, kind: StatefulSet, name: "${metadata.name}", required: cluster}
  rules:
    - name: error
      when: isTrue('Error')
      status: Degraded
    - name: upgrading
      when: isTrue('Upgrading')
      status: Progressing
      message: Upgrading to ${status.?targetVersion.orValue('a new version')}
    # Upgrading covers only a new image tag, and no other change to the Pods.
    - name: rolling-out
      when: variables.ready == variables.wanted && has(metadata.name) && related.members.exists(members, statusOf(members) != 'Ready')
      status: Progressing
      message: Waiting for the ensemble's StatefulSet
    - name: members-ready
      when: variables.ready > 0 && variables.ready == variables.wanted && !isFalse('PodsReady')
      status: Ready
      message: All ${variables.wanted} members are ready
    - name: waiting-for-members
      status: Progressing
      message: ${variables.ready} of ${variables.wanted} members are ready
