apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: green
    object:
      apiVersion: elasticsearch.k8s.elastic.co/v1
      kind: Elasticsearch
      spec: {nodeSets: [{count: 1}, {count: 3}]}
      status: {phase: Ready, health: green, availableNodes: 4}
    expect: {status: Ready, rule: green}
  - name: node sets add up
    object:
      apiVersion: elasticsearch.k8s.elastic.co/v1
      kind: Elasticsearch
      spec: {nodeSets: [{count: 1}, {count: 3}]}
      status: {phase: Ready, health: green, availableNodes: 3}
    expect: {status: Progressing, rule: waiting-for-nodes, message: 3 of 4}
  - name: red on the way up
    object:
      apiVersion: elasticsearch.k8s.elastic.co/v1
      kind: Elasticsearch
      status: {phase: ApplyingChanges, health: red}
    expect: {status: Progressing, rule: applying-changes}
  - name: a shutdown is stuck
    object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, status: {phase: Stalled, health: green}}
    expect: {status: Degraded, rule: blocked, message: Stalled}
  - name: invalid
    object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, status: {phase: Invalid}}
    expect: {status: Degraded, rule: blocked}
  - name: primaries missing
    object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, status: {phase: Ready, health: red}}
    expect: {status: Degraded, rule: red}
  - name: replicas missing
    object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, status: {phase: Ready, health: yellow}}
    expect: {status: Degraded, rule: yellow}
  - name: unreachable
    object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, status: {phase: Ready, health: unknown}}
    expect: {status: Progressing, rule: waiting-for-health}
  - name: it is not managed
    object:
      apiVersion: elasticsearch.k8s.elastic.co/v1
      kind: Elasticsearch
      metadata: {annotations: {eck.k8s.elastic.co/managed: "false"}}
      status: {phase: Ready, health: green}
    expect: {status: Suspended, rule: paused}
  - name: its link to a monitoring cluster has failed
    object:
      apiVersion: elasticsearch.k8s.elastic.co/v1
      kind: Elasticsearch
      status: {phase: Ready, health: green, monitoringAssociationStatus: {ops/metrics: Failed}}
    expect: {status: Ready, warnings: [not-monitored]}
  - name: more nodes remain than are wanted
    object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, spec: {nodeSets: [{count: 1}, {count: 2}]}, status: {phase: Ready, health: green, availableNodes: 5}}
    expect: {status: Progressing, rule: scaling-down}
