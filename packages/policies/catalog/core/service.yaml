apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: service
spec:
  description: >-
    A Service is ready unless its selector or its ports miss the workload that it is for. One of type LoadBalancer also
    needs an address.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/core/v1/types.go
    - https://github.com/kubernetes/kubernetes/blob/HEAD/staging/src/k8s.io/cloud-provider/controllers/service/controller.go
  match:
    - {group: "", kind: Service}
  # The rules read the variables of `service-ports`, `service-routes`, `service-crossed`, `service-near-misses`,
  # `service-workloads` and `service-pods`, each of which extends the next. The rules of `load-balancer` come last.
  extends: service-ports
  variables:
    # Monitoring charts make these for the Pods of the control plane, which a managed cluster lacks or labels its own way.
    watchesControlPlane: variables.isHeadless && metadata.?namespace.orValue('') == 'kube-system'
    mustServe: variables.expectsPods && !variables.watchesControlPlane
    missesWorkload: variables.mustServe && variables.isOrphan && size(variables.missed) > 0
    isDeadEnd: variables.mustServe && variables.isOrphan && variables.isSurelyOrphan && size(variables.routes) > 0
    missesPorts: variables.mustServe && variables.missesEveryPort
    failure: variables.events.filter(e, e.reason == 'SyncLoadBalancerFailed').last()
  warnings:
    - name: no-pods
      description: >-
        The selector matches no Pod, and no workload's template. A Service that an operator owns is excused.
      when: >-
        variables.expectsPods && size(related.pods) == 0 && !variables.isAtRest
        && !variables.missesWorkload && !variables.isDeadEnd
      message: No Pod has the labels ${variables.selectorText}
    - name: unknown-target-port
      description: A port leads to none that the Pods declare, but other ports do, or it may be meant.
      when: variables.expectsPods && size(variables.strayPorts) > 0 && !variables.missesPorts
      message: ${variables.strayPortsText}
  rules:
    - name: misses-workload
      description: >-
        No Pod and no workload's template has the selector's labels, and some workload seems to be meant. That is one
        with the Service's name, a StatefulSet that names it, or one whose labels differ only by a typo. It may also be
        one with no Service that differs in one label, other than its component or role. The message gives the label
        that differs. Labels that Pods get as they run, such as `role=master`, are not expected in a template. In a
        rollout, only the new template counts. Neither this reason nor `TargetPortMismatch` is given to a Service that
        an operator owns, or to a headless one in `kube-system`.
      when: variables.missesWorkload
      status: Degraded
      reason: SelectorMismatch
      message: >-
        ${size(related.pods) == 0 ? 'No Pod has' : 'Only Pods that are being replaced have'} the labels
        ${variables.selectorText}${variables.differenceText}
    - name: dead-end
      description: >-
        No Pod and no workload's template has the selector's labels, and an Ingress or route sends the Service requests.
      when: variables.isDeadEnd
      status: Degraded
      reason: SelectorMismatch
      message: >-
        ${variables.routes[0].kind} ${variables.routes[0].metadata.name} leads to it, but no workload gives its Pods
        the labels ${variables.selectorText}${variables.differenceText}
    - name: crossed
      description: >-
        The selector may have been copied. It selects a workload that has its own Service, while no Service leads to the
        workload of this one's name.
      when: variables.mustServe && size(variables.bypassed) > 0
      status: Degraded
      reason: SelectorMismatch
      message: The labels ${variables.selectorText} select ${variables.newest[0].workload}; ${variables.bypassedText}
    - name: misses-ports
      description: >-
        No port of the Service leads to one that its Pods declare. Correct `targetPort` or `protocol`, or declare the
        port. A container may serve a port that it does not declare. So a number passes if the application declares no
        ports, or if a probe, an argument or `PORT` has it. It is only a warning if the Service is headless, or if
        another Service has the declared ports. A port name that no Pod has can never work.
      when: variables.missesPorts
      status: Degraded
      reason: TargetPortMismatch
      message: ${variables.strayPortsText}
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
