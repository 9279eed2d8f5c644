apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: green
    object: {apiVersion: beat.k8s.elastic.co/v1beta1, kind: Beat, status: {health: green}}
    expect: {status: Ready, rule: green}
  - name: some Pods are ready
    object: {apiVersion: agent.k8s.elastic.co/v1alpha1, kind: Agent, status: {health: yellow, availableNodes: 2}}
    expect: {status: Progressing, rule: starting}
  - name: no Pod is ready
    object: {apiVersion: logstash.k8s.elastic.co/v1alpha1, kind: Logstash, status: {health: red}}
    expect: {status: Degraded, rule: red}
  - name: red while its first Pods start
    object:
      apiVersion: agent.k8s.elastic.co/v1alpha1
      kind: Agent
      metadata: {creationTimestamp: "2025-12-31T23:59:00Z"}
      status: {health: red}
    expect: {status: Progressing, rule: starting}
  - name: one of its links to Elasticsearch is pending
    object:
      apiVersion: agent.k8s.elastic.co/v1alpha1
      kind: Agent
      status: {health: green, elasticsearchAssociationsStatus: {ops/logs: Pending}}
    expect: {status: Progressing, rule: association-pending}
