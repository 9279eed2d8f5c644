apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: gateway-api-route
spec:
  description: A route is ready once every parent in its spec has accepted it, and the Gateways and Services that it names are there.
  sources:
    - https://github.com/kubernetes-sigs/gateway-api/blob/HEAD/apis/v1/shared_types.go
  testedWith: [Traefik 3.7.1]
  match:
    - {group: gateway.networking.k8s.io, kind: HTTPRoute}
    - {group: gateway.networking.k8s.io, kind: GRPCRoute}
    - {group: gateway.networking.k8s.io, kind: TLSRoute}
    - {group: gateway.networking.k8s.io, kind: TCPRoute}
    - {group: gateway.networking.k8s.io, kind: UDPRoute}
  extends: gateway-api-references
  variables:
    # Controllers differ in which optional fields of a reference they repeat in the status.
    unanswered: >-
      spec.?parentRefs.orValue([]).filter(ref, !variables.entries.exists(entry,
      entry.?parentRef.name == ref.?name
      && entry.parentRef.?kind.orValue('Gateway') == ref.?kind.orValue('Gateway')
      && entry.parentRef.?namespace.orValue(variables.home) == ref.?namespace.orValue(variables.home)
      && ['sectionName', 'port'].all(field,
      !(ref[?field].hasValue() && entry.parentRef[?field].hasValue()) || entry.parentRef[field] == ref[field])
      && isTrue(entry, 'Accepted')))
    # A controller can be set up to serve its own class by name, in a cluster that has no GatewayClass at all.
    withoutClass: >-
      related.parents.filter(parent, has(parent.spec.gatewayClassName)
        && (size(related.classes) > 0 || size(variables.entries) == 0 || condition(parent, 'Programmed').stale)
        && !related.classes.exists(class, class.metadata.name == parent.spec.gatewayClassName))
  warnings:
    - name: no-endpoints
      description: A backend has a selector and no ready endpoint, as when its workload is at zero.
      when: size(variables.withoutEndpoints) > 0
      message: Its backend, Service ${variables.withoutEndpoints[0].title}, has no ready endpoint
  # No controller answers for a Gateway that is not there, and some leave an earlier Accepted standing.
  rules:
    - name: parent-not-found
      description: It names a Gateway that is not there.
      when: canRead(related.parents) && size(variables.withoutParent) > 0
      status: Degraded
      reason: ParentNotFound
      message: Its parent, ${variables.withoutParent[0].title}, does not exist
    - name: class-not-found
      when: canRead(related.classes) && size(variables.withoutClass) > 0
      status: Degraded
      reason: GatewayClassNotFound
      message: >-
        Its parent, Gateway ${variables.withoutClass[0].metadata.name}, is of the class
        ${variables.withoutClass[0].spec.gatewayClassName}, which does not exist
    - name: listener-not-found
      description: It names a listener that its Gateway does not have.
      when: canRead(related.parents) && size(variables.withoutListener) > 0
      status: Degraded
      reason: NoMatchingParent
      message: >-
        Its parent, ${variables.withoutListener[0].title}, has no
        listener${variables.withoutListener[0].ref.?section.optMap(name, ' named ' + name).orValue('')
          + variables.withoutListener[0].ref.?port.optMap(port, ' on port ' + string(port)).orValue('')}
    - name: backend-not-found
      description: It names a Service that is not there.
      when: canRead(related.services) && size(variables.withoutService) > 0
      status: Degraded
      reason: BackendNotFound
      message: Its backend, Service ${variables.withoutService[0].title}, does not exist
    - name: backend-port-not-found
      description: It names a port that its Service does not have.
      when: canRead(related.services) && size(variables.withoutPort) > 0
      status: Degraded
      reason: BackendPortNotFound
      message: >-
        Its backend, Service ${variables.withoutPort[0].title}, has no port ${variables.withoutPort[0].port}, only
        ${variables.services[variables.withoutPort[0].key].?ports.orValue([]).map(port, string(port.port)).join(', ')}
    - name: backend-degraded
      description: It takes a backend's fault, such as `SelectorMismatch` or `TargetPortMismatch`.
      when: canRead(related.services) && size(variables.faults) == 0 && countOf(related.backends, 'Degraded') > 0
      status: Degraded
      message: ${worstOf(related.backends)}
    - name: parent-pending
      when: size(variables.faults) == 0 && size(variables.unanswered) > 0
      status: Progressing
      reason: Pending
      message: >-
        Not accepted yet by
        ${variables.unanswered.map(ref, ref.name + ref.?sectionName.optMap(section, ' (' + section + ')').orValue('')).join(', ')}
