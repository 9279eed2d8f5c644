apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: longhorn-shard
spec:
  description: A shard of an erasure-coded volume is ready while it is healthy, and a shard group while all its shards are.
  sources:
    - https://github.com/longhorn/longhorn-manager/blob/HEAD/k8s/pkg/apis/longhorn/v1beta2/shard.go
    - https://github.com/longhorn/longhorn-manager/blob/HEAD/k8s/pkg/apis/longhorn/v1beta2/shardgroup.go
  match:
    - {group: longhorn.io, kind: Shard}
    - {group: longhorn.io, kind: ShardGroup}
  word: status.?state
  rules:
    - name: failing
      is: [failed, replacing, degraded, offline, rebuilding]
      status: Degraded
      message: The state is ${word}
    - name: read-errors
      when: isTrue('DegradedRead')
      status: Degraded
    - name: process-failing
      when: status.?processState.orValue('') in ['error', 'unknown']
      status: Degraded
      message: The group's process has failed or is out of reach
    # A group gets a node, and with it a process, when its volume is first attached.
    - name: process-starting
      when: kind == 'ShardGroup' && spec.?nodeID.orValue('') != '' && status.?processState.orValue('') != 'running'
      status: Progressing
      message: Waiting for the group's process to run on ${spec.nodeID}
    - {name: healthy, is: [normal, healthy], status: Ready, message: "The state is ${word}"}
    - {name: changing-state, status: Progressing, message: "The state is ${firstOf(word, 'not reported yet')}"}
