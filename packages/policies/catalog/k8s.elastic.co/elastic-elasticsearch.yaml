apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: elastic-elasticsearch
spec:
  description: An Elasticsearch cluster is ready once all changes are applied, all its nodes are available and its health is green.
  sources:
    - https://github.com/elastic/cloud-on-k8s/blob/HEAD/pkg/apis/elasticsearch/v1/status.go
    - https://github.com/elastic/cloud-on-k8s/blob/HEAD/pkg/controller/elasticsearch/reconcile/state.go
  match:
    - {group: elasticsearch.k8s.elastic.co, kind: Elasticsearch}
  word: status.?health.orValue('unknown')
  variables:
    phase: status.?phase.orValue('')
    available: status.?availableNodes.orValue(0)
    # The exports have no sum. Beyond eight node sets this is a lower bound, and the phase covers the rest.
    wanted: >-
      cel.bind(n, spec.?nodeSets.orValue([]).map(set, set.?count.orValue(0)),
      n[?0].orValue(0) + n[?1].orValue(0) + n[?2].orValue(0) + n[?3].orValue(0)
      + n[?4].orValue(0) + n[?5].orValue(0) + n[?6].orValue(0) + n[?7].orValue(0))
    paused: >-
      isTrue('OrchestrationPaused') || metadata.?annotations[?'eck.k8s.elastic.co/managed'].orValue('') == 'false'
  rules:
    - name: paused
      when: variables.paused
      status: Suspended
      reason: Paused
      message: The operator has been told to leave this resource alone
    - name: blocked
      when: variables.phase in ['Invalid', 'Stalled']
      status: Degraded
      reason: ${variables.phase}
      message: The phase is ${variables.phase}. ${condition('ReconciliationComplete').message}
    - name: applying-changes
      when: variables.phase != 'Ready'
      status: Progressing
      reason: ${variables.phase}
      message: ${variables.available} nodes are available. ${condition('ReconciliationComplete').message}
    - {name: red, is: red, status: Degraded, message: "Health is red, so some primary shards are unassigned"}
    - name: waiting-for-nodes
      when: variables.available < variables.wanted
      status: Progressing
      message: ${variables.available} of ${variables.wanted} nodes are available
    - name: scaling-down
      when: variables.wanted > 0 && variables.available > variables.wanted && size(spec.nodeSets) <= 8
      status: Progressing
      reason: ScalingDown
      message: ${variables.available} nodes remain, and ${variables.wanted} are wanted
    - name: yellow
      is: yellow
      status: Degraded
      message: Health is yellow, so some replica shards are unassigned; an index may want more replicas than nodes allow
    - {name: green, is: green, status: Ready, message: "Health is green with ${variables.available} nodes"}
    - {name: waiting-for-health, status: Progressing, message: Waiting for the cluster to report its health}
  warnings:
    - name: not-monitored
      when: >-
        status.?monitoringAssociationStatus.orValue({})
        .exists(name, status.monitoringAssociationStatus[name] == 'Failed')
      message: The link to its monitoring cluster has failed
