apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: service
spec:
  description: A Service is ready once it exists; one of type LoadBalancer also needs an address.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/core/v1/types.go
    - https://github.com/kubernetes/kubernetes/blob/HEAD/staging/src/k8s.io/cloud-provider/controllers/service/controller.go
  match:
    - {group: "", kind: Service}
  extends: load-balancer
  variables:
    labels: spec.?selector.orValue({})
    # An operator's Service may well be for Pods that it has not chosen to make, such as replicas.
    expectsPods: >-
      size(variables.labels) > 0 && spec.?type.orValue('') != 'ExternalName'
      && size(metadata.?ownerReferences.orValue([])) == 0
    scaledToZero: >-
      (related.idleDeployments + related.idleStatefulSets).exists(workload,
        variables.labels.all(key, workload.?spec.template.metadata.labels[?key] == variables.labels[?key]))
    unknownPorts: >-
      spec.?ports.orValue([]).map(port, port.?targetPort.orValue(0)).filter(name, type(name) == string
        && size(related.pods) > 0 && !related.pods.exists(pod,
          name in jsonPath(pod, '.spec.containers[*].ports[*].name') + jsonPath(pod, '.spec.initContainers[*].ports[*].name')))
    failure: variables.events.filter(e, e.reason == 'SyncLoadBalancerFailed').last()
  related:
    pods:
      group: ""
      kind: Pod
      selector: ${variables.labels}
      where: "!(item.?status.phase.orValue('') in ['Succeeded', 'Failed'])"
    idleDeployments: {group: apps, kind: Deployment, selector: "", where: "item.?spec.replicas.orValue(1) == 0"}
    idleStatefulSets: {group: apps, kind: StatefulSet, selector: "", where: "item.?spec.replicas.orValue(1) == 0"}
  warnings:
    - name: no-pods
      when: variables.expectsPods && size(related.pods) == 0 && !variables.scaledToZero
      message: No Pod has the labels ${variables.labels.map(key, key + '=' + variables.labels[key]).join(',')}
    - name: unknown-target-port
      when: variables.expectsPods && size(variables.unknownPorts) > 0
      message: No Pod that it selects has a port named ${variables.unknownPorts.join(' or ')}
  rules:
    - name: needs-no-load-balancer
      when: spec.?type.orValue('ClusterIP') != 'LoadBalancer'
      status: Ready
      reason: Exists
      message: A Service of type ${spec.?type.orValue('ClusterIP')} needs no load balancer
    - name: ports-refused
      when: isTrue('LoadBalancerPortsError')
      status: Degraded
    # The cloud's controller reports its errors only in Events, and keeps trying.
    - name: load-balancer-failing
      when: size(variables.published) == 0 && variables.failure.hasValue()
      status: Degraded
      reason: SyncLoadBalancerFailed
      message: ${variables.failure.?message}
    - name: no-address
      when: size(variables.published) == 0
      status: Progressing
      reason: NoAddress
      message: No load balancer has published an address in status.loadBalancer.ingress
