apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: humio-cluster
spec:
  description: A LogScale cluster is ready once it and all its node pools are running.
  sources:
    - https://github.com/humio/humio-operator/blob/HEAD/api/v1alpha1/humiocluster_types.go
  match:
    - {group: core.humio.com, kind: HumioCluster}
  word: status.?state
  variables:
    busyPools: status.?nodePoolStatus.orValue([]).filter(pool, pool.?state.orValue('') != 'Running')
  rules:
    - name: config-error
      when: word == 'ConfigError' || variables.busyPools.exists(pool, pool.?state.orValue('') == 'ConfigError')
      status: Degraded
      reason: ConfigError
      message: ${status.?message.orValue('The operator rejected the configuration')}
    - name: pool-not-running
      is: Running
      when: size(variables.busyPools) > 0
      status: Progressing
      reason: NodePoolNotRunning
      message: Waiting for the node pools ${variables.busyPools.map(pool, pool.name).join(', ')}
    - {name: running, is: Running, status: Ready, reason: Running, message: The cluster is running}
    - name: not-running-yet
      status: Progressing
      reason: ${status.?state}
      message: ${status.?message.orValue('Waiting for the cluster to run')}
