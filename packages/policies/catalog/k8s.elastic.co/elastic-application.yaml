apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: elastic-application
spec:
  description: An Elastic application is ready once it is green, runs the wanted version and has all its instances.
  sources:
    - https://github.com/elastic/cloud-on-k8s/blob/HEAD/pkg/controller/common/status.go
  match:
    - {group: kibana.k8s.elastic.co, kind: Kibana}
    - {group: apm.k8s.elastic.co, kind: ApmServer}
    - {group: enterprisesearch.k8s.elastic.co, kind: EnterpriseSearch}
    - {group: maps.k8s.elastic.co, kind: ElasticMapsServer}
  variables:
    health: status.?health.orValue('unknown')
    available: status.?availableNodes.orValue(0)
    # A field holds the state of one link, or a map with those of several.
    associations: >-
      status.filter(field, field.matches('[aA]ssociations?Status$') && !field.startsWith('monitoring') && status[?field].hasValue())
      .map(field, type(status[field]) == map ? status[field].map(name, status[field][name]) : [status[field]])
    paused: >-
      isTrue('OrchestrationPaused') || metadata.?annotations[?'eck.k8s.elastic.co/managed'].orValue('') == 'false'
  rules:
    - name: paused
      when: variables.paused
      status: Suspended
      reason: Paused
      message: The operator has been told to leave this resource alone
    - name: association-failed
      when: variables.associations.exists(states, states.exists(state, state == 'Failed'))
      status: Degraded
      message: The link to Elasticsearch or Kibana has failed
    - name: association-pending
      when: variables.associations.exists(states, states.exists(state, state == 'Pending'))
      status: Progressing
      message: Waiting for the link to Elasticsearch or Kibana
    - name: changing-version
      when: status.?version.hasValue() && spec.?version.hasValue() && status.version != spec.version
      status: Progressing
      message: Moving from version ${status.version} to ${spec.version}
    # status.count is every Pod of the Deployment, so a rolling update shows as a surplus.
    - name: surplus-instances
      when: spec.?count.hasValue() && status.?count.orValue(0) > spec.count
      status: Progressing
      message: ${status.count} instances exist, and ${spec.count} are wanted
    # For these kinds green only means that the Deployment has its minimum availability.
    - name: green
      when: variables.health == 'green' && variables.available >= spec.?count.orValue(0)
      status: Ready
      message: Health is green
    - name: starting
      status: Progressing
      message: Health is ${variables.health} with ${variables.available} instances available
  warnings:
    - name: not-monitored
      when: >-
        status.?monitoringAssociationStatus.orValue({})
        .exists(name, status.monitoringAssociationStatus[name] == 'Failed')
      message: The link to its monitoring cluster has failed
