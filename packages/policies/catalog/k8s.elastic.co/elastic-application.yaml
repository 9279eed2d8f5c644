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
    # Each link has a field of its own, but for an Agent's or a Logstash's links to Elasticsearch.
    associations: >-
      status.filter(field, field.matches('[aA]ssociationStatus$') && type(status[field]) == string)
      .map(field, status[field])
      + status.?elasticsearchAssociationsStatus.orValue({}).map(name, status.elasticsearchAssociationsStatus[name])
    paused: >-
      isTrue('OrchestrationPaused') || metadata.?annotations[?'eck.k8s.elastic.co/managed'].orValue('') == 'false'
  rules:
    - name: paused
      when: variables.paused
      status: Suspended
      reason: Paused
      message: The operator has been told to leave this resource alone
    - name: association-failed
      when: "'Failed' in variables.associations"
      status: Degraded
      message: The link to Elasticsearch or Kibana has failed
    - name: association-pending
      when: "'Pending' in variables.associations"
      status: Progressing
      message: Waiting for the link to Elasticsearch or Kibana
    - name: changing-version
      when: has(status.version) && has(spec.version) && status.version != spec.version
      status: Progressing
      message: Moving from version ${status.version} to ${spec.version}
    # status.count is every Pod of the Deployment, so a rolling update shows as a surplus.
    - name: surplus-instances
      when: has(spec.count) && status.?count.orValue(0) > spec.count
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
