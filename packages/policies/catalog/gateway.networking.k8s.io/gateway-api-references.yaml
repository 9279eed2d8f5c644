apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: gateway-api-references
spec:
  description: A part of `gateway-api-route`. It finds the parents and backends that a route names, and that are not there.
  sources:
    - https://github.com/kubernetes-sigs/gateway-api/blob/HEAD/apis/v1/shared_types.go
  extends: gateway-api-attachment

  variables:
    home: metadata.?namespace.orValue('default')

    # In a mesh, the parent is a Service. Any other kind of parent or backend is left to the controller.
    parents: >-
      spec.?parentRefs.orValue([]).map(ref, {
        'group': ref.?group.orValue('gateway.networking.k8s.io').replace('core', ''), 'kind': ref.?kind.orValue('Gateway'),
        'namespace': ref.?namespace.orValue(variables.home), 'name': ref.name,
        ?'section': ref.?sectionName, ?'port': ref.?port})
      .filter(ref, ref.kind + '.' + ref.group in ['Service.', 'Gateway.gateway.networking.k8s.io',
        'ListenerSet.gateway.networking.k8s.io', 'XListenerSet.gateway.networking.x-k8s.io'])
    foundParents: >-
      variables.parents.map(ref, {'ref': ref,
        'title': ref.kind + ' ' + (ref.namespace == variables.home ? '' : ref.namespace + '/') + ref.name,
        'found': related.parents.filter(parent, parent.kind == ref.kind && parent.metadata.name == ref.name
          && parent.metadata.?namespace.orValue(variables.home) == ref.namespace)})
    withoutParent: variables.foundParents.filter(each, size(each.found) == 0)
    withoutListener: >-
      variables.foundParents.filter(each, each.found.exists(parent, has(parent.spec.listeners)
        && !parent.spec.listeners.exists(listener,
          (!has(each.ref.section) || listener.?name == each.ref.?section)
          && (!has(each.ref.port) || listener.?port == each.ref.?port))))

    # A mirror, or a backend of weight 0, must exist, but no request depends on it.
    backends: >-
      (jsonPath('.spec.rules[*].backendRefs[*]').map(ref, {'ref': ref, 'isUsed': ref.?weight.orValue(1) > 0})
        + jsonPath('.spec.rules[*].filters[*].requestMirror.backendRef').map(ref, {'ref': ref, 'isUsed': false}))
      .filter(each, each.ref.?group.orValue('') in ['', 'core'] && each.ref.?kind.orValue('Service') == 'Service')
      .map(each, cel.bind(where, each.ref.?namespace.orValue(variables.home), {
        'namespace': where, 'name': each.ref.name, ?'port': each.ref.?port, 'isUsed': each.isUsed,
        'key': where + '/' + each.ref.name, 'title': (where == variables.home ? '' : where + '/') + each.ref.name}))
    services: >-
      related.services.transformMapEntry(_, service,
        {service.metadata.?namespace.orValue(variables.home) + '/' + service.metadata.name: service.?spec.orValue({})})
    withoutService: variables.backends.filter(backend, !(backend.key in variables.services))
    proxied: >-
      variables.backends.filter(backend, backend.key in variables.services
        && variables.services[backend.key].?type.orValue('') != 'ExternalName')
    ports: >-
      variables.services.transformMap(_, service, service.?ports.orValue([]).map(port, string(port.?port.orValue(0)))
        .distinct().transformMapEntry(_, port, {port: true}))
    withoutPort: variables.proxied.filter(backend, has(backend.port) && !(string(backend.port) in variables.ports[backend.key]))

    # Whoever keeps the endpoints of a Service with no selector may do so in a way of their own.
    selecting: >-
      variables.proxied.filter(backend, backend.isUsed && size(variables.services[backend.key].?selector.orValue({})) > 0)
    served: >-
      related.readySlices.map(slice, slice.metadata.?namespace.orValue(variables.home) + '/'
        + slice.metadata.labels['kubernetes.io/service-name']).distinct().transformMapEntry(_, key, {key: true})
    withoutEndpoints: "canRead(related.readySlices) ? variables.selecting.filter(backend, !(backend.key in variables.served)) : []"

  # All are optional: the controller's word is evidence too, and a team often may not read a shared Gateway.
  related:
    parents: {each: "${variables.parents}", optional: true, causes: false}
    classes: {group: gateway.networking.k8s.io, kind: GatewayClass, selector: "", optional: true, causes: false}
    services: {group: "", kind: Service, each: "${variables.backends}", optional: true, causes: false}
    # A Service that only lacks its own load balancer still serves the route.
    backends:
      group: ""
      kind: Service
      each: ${variables.selecting}
      where: >-
        item.spec.?type.orValue('') != 'LoadBalancer' || size(item.?status.loadBalancer.ingress.orValue([])) > 0
        || statusOf(item) == 'Degraded' && !isTrue(item, 'LoadBalancerPortsError')
      optional: true
    readySlices:
      group: discovery.k8s.io
      kind: EndpointSlice
      each: >-
        ${variables.selecting.map(backend,
          {'namespace': backend.namespace, 'selector': 'kubernetes.io/service-name=' + backend.name})}
      where: item.?endpoints.orValue([]).exists(endpoint, endpoint.?conditions.ready.orValue(true))
      optional: true
      causes: false
