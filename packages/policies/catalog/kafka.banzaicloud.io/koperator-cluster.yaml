apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: koperator-cluster
spec:
  description: A Kafka cluster is ready once it runs, every broker has its configuration and no graceful scaling is under way.
  sources:
    - https://github.com/banzaicloud/koperator/blob/HEAD/api/v1beta1/common_types.go
  match:
    - {group: kafka.banzaicloud.io, kind: KafkaCluster}
  variables:
    brokers: status.?brokersState.orValue({})
    ids: variables.brokers.filter(id, variables.brokers[?id].hasValue())
    misconfigured: >-
      variables.ids.filter(id, variables.brokers[id].?configurationState.orValue('') == 'ConfigOutOfSync'
      || variables.brokers[id].?perBrokerConfigurationState.orValue('') == 'PerBrokerConfigError')
    # For each broker, the state of its own operation and of those on its disks.
    scaling: >-
      variables.ids.map(id, cel.bind(action, variables.brokers[id].?gracefulActionState.orValue({}),
      [action.?cruiseControlState.orValue('')]
      + action.?volumeStates.orValue({}).map(path, action.volumeStates[?path].hasValue(),
      action.volumeStates[path].?cruiseControlVolumeState.orValue(''))))
  rules:
    - name: reconciling
      when: status.?state.orValue('') != 'ClusterRunning'
      status: Progressing
      reason: ${status.?state}
      message: Waiting for the cluster to run
    - name: brokers-misconfigured
      when: size(variables.misconfigured) > 0
      status: Degraded
      message: The configuration of broker ${variables.misconfigured.join(', ')} is not applied
    # Paused means that the operation ended in an error and is not retried.
    - name: scaling-failed
      when: variables.scaling.exists(states, states.exists(state, state.matches('(Failed|WithError|Paused)$')))
      status: Degraded
      message: A Cruise Control operation has failed
    - name: cruise-control-busy
      when: >-
        status.?cruiseControlTopicStatus.orValue('') == 'CruiseControlTopicNotReady'
        || variables.scaling.exists(states, states.exists(state, state.matches('(Required|Scheduled|Running)$')))
      status: Progressing
      message: Waiting for Cruise Control
    - name: running
      when: status.state == 'ClusterRunning'
      status: Ready
      message: ${size(variables.brokers)} brokers are running
