apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: opstree-redis
spec:
  description: A Redis, its replication or its sentinels are ready once their StatefulSet is.
  sources:
    - https://github.com/OT-CONTAINER-KIT/redis-operator/blob/HEAD/internal/k8sutils/statefulset.go
  match:
    - {group: redis.redis.opstreelabs.in, kind: Redis}
    - {group: redis.redis.opstreelabs.in, kind: RedisReplication}
    - {group: redis.redis.opstreelabs.in, kind: RedisSentinel}
  extends: owned-workloads
  rules:
    - name: no-master
      when: >-
        kind == 'RedisReplication' && status.?masterNode.orValue('') == ''
        && variables.workloads.all(workload, statusOf(workload) == 'Ready')
      status: Progressing
      reason: NoMaster
      message: No master has been chosen yet
