apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: green
    object:
      apiVersion: kibana.k8s.elastic.co/v1
      kind: Kibana
      spec: {count: 2, version: 9.1.0}
      status: {health: green, availableNodes: 2, version: 9.1.0}
    expect: {status: Ready, rule: green}
  - name: green but short of instances
    object:
      apiVersion: kibana.k8s.elastic.co/v1
      kind: Kibana
      spec: {count: 4}
      status: {health: green, availableNodes: 3}
    expect: {status: Progressing, rule: starting}
  - name: red on the way up
    object: {apiVersion: apm.k8s.elastic.co/v1, kind: ApmServer, status: {health: red}}
    expect: {status: Progressing, rule: starting, message: Health is red}
  - name: old Pods remain
    object:
      apiVersion: kibana.k8s.elastic.co/v1
      kind: Kibana
      spec: {version: 9.1.0}
      status: {health: green, version: 9.0.0}
    expect: {status: Progressing, rule: changing-version}
  - name: link pending
    object: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, status: {health: green, associationStatus: Pending}}
    expect: {status: Progressing, rule: association-pending}
  - name: link failed
    object:
      apiVersion: kibana.k8s.elastic.co/v1
      kind: Kibana
      status: {health: green, elasticsearchAssociationStatus: Failed}
    expect: {status: Degraded, rule: association-failed}
  - name: green on its old Pods in a rolling update
    object: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, spec: {count: 2}, status: {health: green, availableNodes: 2, count: 3}}
    expect: {status: Progressing, rule: surplus-instances}
  - name: the rolling update is over
    object: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, spec: {count: 2}, status: {health: green, availableNodes: 2, count: 2}}
    expect: {status: Ready, rule: green}
  - name: its orchestration is paused
    object:
      apiVersion: kibana.k8s.elastic.co/v1
      kind: Kibana
      status: {health: green, conditions: [{type: OrchestrationPaused, status: "True"}]}
    expect: {status: Suspended, rule: paused}
  - name: its link to Enterprise Search has failed
    object:
      apiVersion: kibana.k8s.elastic.co/v1
      kind: Kibana
      status: {health: green, enterpriseSearchAssociationStatus: Failed}
    expect: {status: Degraded, rule: association-failed}
  - name: its link to a monitoring cluster has failed
    object:
      apiVersion: kibana.k8s.elastic.co/v1
      kind: Kibana
      status: {health: green, monitoringAssociationStatus: {ops/metrics: Failed}}
    expect: {status: Ready, warnings: [not-monitored]}
