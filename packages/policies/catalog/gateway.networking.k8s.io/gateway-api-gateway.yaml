apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: gateway-api-gateway
spec:
  description: A Gateway or a listener set is ready once it and each of its listeners are programmed.
  sources:
    - https://github.com/kubernetes-sigs/gateway-api/blob/HEAD/apis/v1/gateway_types.go
  testedWith: [Traefik 3.7.1]
  match:
    - {group: gateway.networking.k8s.io, kind: Gateway}
    - {group: gateway.networking.k8s.io, kind: ListenerSet}
    - {group: gateway.networking.x-k8s.io, kind: XListenerSet}
  variables:
    # The API's word for "not yet" is Pending, but controllers add reasons of their own.
    notYet: "'^$|Pending|Waiting|Progress|Programming|AddressNotAssigned'"
    # Early releases called the condition Ready.
    programmed: "!condition('Programmed').present && condition('Ready').present ? 'Ready' : 'Programmed'"
    listeners: status.?listeners.orValue([])
    listenerFaults: >-
      variables.listeners.map(listener, {'name': listener.?name.orValue(''), 'conditions':
      ['Accepted', 'ResolvedRefs'].filter(t, isFalse(listener, t) && condition(listener, t).reason != 'Pending').map(t, condition(listener, t))
      + ['Conflicted', 'Detached'].filter(t, isTrue(listener, t)).map(t, condition(listener, t))
      + [condition(listener, variables.programmed)]
      .filter(c, c.status == 'False' && !c.reason.matches(variables.notYet))})
      .filter(fault, size(fault.conditions) > 0)
    # A controller that reports on no listener at all is taken at its word for the whole.
    waitingListeners: >-
      size(variables.listeners) == 0 ? [] : spec.?listeners.orValue(variables.listeners).map(listener, listener.name)
      .filter(name, !variables.listeners.exists(listener, listener.name == name && isTrue(listener, variables.programmed)))
    lacksClass: canRead(related.class) && spec.?gatewayClassName.hasValue() && size(related.class) == 0
    # A controller can be set up to serve its own class by name, in a cluster that has no GatewayClass at all.
    mayGoByName: isTrue(variables.programmed) && size(related.classes) == 0
  related:
    classes: {group: gateway.networking.k8s.io, kind: GatewayClass, selector: "", optional: true, causes: false}
    class: {group: gateway.networking.k8s.io, kind: GatewayClass, name: "${spec.?gatewayClassName}", optional: true}
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
  rules:
    # No controller answers for a class that is not there, and an earlier Programmed is left standing.
    - name: class-not-found
      when: variables.lacksClass && !variables.mayGoByName
      status: Degraded
      reason: GatewayClassNotFound
      message: GatewayClass ${spec.gatewayClassName} does not exist
    - name: class-refused
      when: "!isTrue(variables.programmed) && countOf(related.class, 'Degraded') > 0"
      status: Degraded
      message: ${worstOf(related.class)}
    - name: listener-fault
      when: size(variables.listenerFaults) > 0
      status: Degraded
      reason: ${variables.listenerFaults[0].conditions[0].reason}
      message: >-
        Listener ${variables.listenerFaults[0].name}: ${variables.listenerFaults[0].conditions.map(c,
          c.message != '' ? c.message : c.type + ' is ' + c.status + (c.reason != '' ? ' (' + c.reason + ')' : '')).join('; ')}
    - name: refused
      when: >-
        isFalse('Accepted') && !(condition('Accepted').reason in ['Pending', 'NotReconciled'])
        || isTrue('Accepted') && condition('Accepted').reason == 'ListenersNotValid'
      status: Degraded
    - name: unresolved
      when: isFalse('ResolvedRefs')
      status: Degraded
    - name: cannot-program
      when: isFalse(variables.programmed) && condition(variables.programmed).reason in ['Invalid', 'AddressNotUsable', 'ListenersNotValid']
      status: Degraded
    - name: programming
      when: condition(variables.programmed).present && !condition(variables.programmed).stale && !isTrue(variables.programmed)
      status: Progressing
    - name: pending
      when: "!isTrue(variables.programmed) || condition('Accepted').present && !isTrue('Accepted')"
      status: Progressing
      reason: Pending
      message: No controller has accepted and programmed this spec yet
    - name: listeners-pending
      when: size(variables.waitingListeners) > 0
      status: Progressing
      reason: ListenersPending
      message: "Listeners not programmed yet: ${variables.waitingListeners.join(', ')}"
    - name: programmed
      when: isTrue(variables.programmed)
      status: Ready
  warnings:
    - name: gateway-class-not-found
      description: >-
        It is programmed, but the cluster has no GatewayClass at all. Where there are others, it is Degraded.
      when: variables.lacksClass && variables.mayGoByName
      message: GatewayClass ${spec.gatewayClassName} does not exist
    - name: overlapping-tls
      when: variables.listeners.exists(listener, isTrue(listener, 'OverlappingTLSConfig'))
      reason: OverlappingTLSConfig
    - name: insecure-client-validation
      when: isTrue('InsecureFrontendValidationMode')
