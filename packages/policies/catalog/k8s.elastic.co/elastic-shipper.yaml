apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: elastic-shipper
spec:
  description: A Beat, Agent or Logstash is ready once it is green, which means that all its Pods are ready and linked.
  sources:
    - https://github.com/elastic/cloud-on-k8s/blob/HEAD/pkg/apis/beat/v1beta1/beat_types.go
    - https://github.com/elastic/cloud-on-k8s/blob/HEAD/pkg/apis/logstash/v1alpha1/logstash_types.go
  match:
    - {group: beat.k8s.elastic.co, kind: Beat}
    - {group: agent.k8s.elastic.co, kind: Agent}
    - {group: logstash.k8s.elastic.co, kind: Logstash}
  extends: elastic-application
  variables:
    # Health is also red until the first Pod is ready.
    isNew: has(metadata.creationTimestamp) && now - timestamp(metadata.creationTimestamp) < duration('5m')
  rules:
    - name: red
      when: status.?health.orValue('') == 'red' && !variables.isNew
      skipWithoutTime: true
      status: Degraded
      message: Health is red, so no Pod is ready or a link is not established
