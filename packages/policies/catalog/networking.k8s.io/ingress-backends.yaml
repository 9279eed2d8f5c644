apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: ingress-backends
spec:
  description: A part of `ingress`. It finds the backends that lack a Service, a port or endpoints.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/networking/v1/types.go
    - https://github.com/kubernetes/ingress-nginx/blob/HEAD/internal/ingress/controller/controller.go
  extends: load-balancer

  variables:
    class: spec.?ingressClassName.or(metadata.?annotations[?'kubernetes.io/ingress.class'])
    usualClasses: "['nginx', 'traefik', 'alb', 'gce', 'gce-internal', 'haproxy', 'kong', 'contour', 'istio']"
    classObject: >-
      related.classes.filter(each, variables.class.hasValue() ? each.metadata.name == variables.class.value()
        : each.metadata.?annotations[?'ingressclass.kubernetes.io/is-default-class'].orValue('') == 'true').first()
    # It is empty where nothing shows which controller serves the Ingress.
    controller: >-
      variables.classObject.?spec.controller.orValue(cel.bind(name, variables.class.orValue(''),
        name in variables.usualClasses || name.contains('nginx') ? name : ''))

    # The AWS controller takes the port `use-annotation` to mean an action, not a Service.
    backends: >-
      ([?spec.?defaultBackend] + spec.?rules.orValue([]).map(rule, rule.?http.paths.orValue([])).flatten().map(path, path.backend))
        .filter(backend, has(backend.service))
        .map(backend, {'name': backend.service.name, 'port': firstOf(backend.service.?port.name, backend.service.?port.number)})
        .filter(backend, backend.port != 'use-annotation')
        .map(backend, {'name': backend.name, 'port': backend.port,
          'key': (type(backend.port) == string ? 'named ' : '') + string(backend.port)})
    services: "related.services.transformMapEntry(_, service, {service.metadata.name: service})"
    withoutService: variables.backends.filter(backend, !(backend.name in variables.services))

    # These sets are maps, since searching a list for each of a thousand backends would use up the steps.
    ports: >-
      variables.services.transformMap(_, service, service.?spec.type.orValue('') != 'ExternalName',
        service.?spec.ports.orValue([]).map(port, [?port.?name.optMap(name, 'named ' + name), ?port.?port.optMap(n, string(n))])
          .flatten().distinct().transformMapEntry(_, key, {key: true}))
    targetPorts: >-
      variables.services.transformMap(_, service, service.?spec.ports.orValue([]).map(port, port.?targetPort.orValue(0))
        .map(port, (type(port) == string ? 'named ' : '') + string(port)).distinct().transformMapEntry(_, key, {key: true}))
    unlisted: variables.backends.filter(backend, backend.name in variables.ports && !(backend.key in variables.ports[backend.name]))
    byTargetPort: variables.unlisted.filter(backend, backend.key in variables.targetPorts[backend.name])
    # The API means a port of the Service, but these controllers also try its targetPorts, and Kong the named ones.
    withoutPort: >-
      variables.unlisted.filter(backend, !(backend.key in variables.targetPorts[backend.name])
        || !(variables.controller == ''
          || variables.controller.matches('nginx|haproxy|application-gateway|skipper') && !variables.controller.startsWith('nginx.org/')
          || variables.controller.contains('kong') && type(backend.port) == string))

    # Whoever keeps the endpoints of a Service with no selector may do so in a way of their own.
    selecting: >-
      related.services.filter(service, size(service.?spec.selector.orValue({})) > 0
        && service.spec.?type.orValue('') != 'ExternalName').map(service, service.metadata.name)
    served: >-
      related.readySlices.map(slice, slice.metadata.labels['kubernetes.io/service-name'])
        .distinct().transformMapEntry(_, name, {name: true})
    withoutEndpoints: "canRead(related.readySlices) ? variables.selecting.filter(name, !(name in variables.served)) : []"

  related:
    classes: {group: networking.k8s.io, kind: IngressClass, selector: "", optional: true, causes: false}
    services:
      group: ""
      kind: Service
      name: ${variables.backends.map(backend, backend.name)}
      optional: local
      causes: false
    # A Service that only lacks its own load balancer still serves the Ingress.
    backends:
      group: ""
      kind: Service
      name: ${variables.selecting}
      where: >-
        item.spec.?type.orValue('') != 'LoadBalancer' || size(item.?status.loadBalancer.ingress.orValue([])) > 0
        || statusOf(item) == 'Degraded' && !isTrue(item, 'LoadBalancerPortsError')
      optional: local
    readySlices:
      group: discovery.k8s.io
      kind: EndpointSlice
      each: "${variables.selecting.map(name, {'selector': 'kubernetes.io/service-name=' + name})}"
      where: item.?endpoints.orValue([]).exists(endpoint, endpoint.?conditions.ready.orValue(true))
      optional: true
      causes: false
