apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: service-routes
spec:
  description: A part of `service`. It finds the Ingresses and routes that send requests to a Service.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/networking/v1/types.go
    - https://github.com/kubernetes-sigs/gateway-api/blob/HEAD/apis/v1/shared_types.go
  extends: service-crossed

  variables:
    home: metadata.?namespace.orValue('')
    # Cilium finds the Pods of a global Service in other clusters too.
    isGlobal: >-
      ['service.cilium.io/global', 'io.cilium/global-service'].exists(key, metadata.?annotations[?key].orValue('') == 'true')
    routes: "variables.isGlobal ? [] : related.ingresses + related.routes"
    routeKinds: "['HTTPRoute', 'GRPCRoute', 'TLSRoute', 'TCPRoute', 'UDPRoute']"

  related:
    # A canary that is given no share of the requests needs no Pods.
    ingresses:
      group: networking.k8s.io
      kind: Ingress
      selector: ""
      where: >-
        (item.?spec.defaultBackend.service.name.orValue('') == variables.name || item.?spec.rules.orValue([]).exists(rule,
          rule.?http.paths.orValue([]).exists(path, path.?backend.service.name.orValue('') == variables.name)))
        && !(item.metadata.?annotations[?'nginx.ingress.kubernetes.io/canary'].orValue('') == 'true'
          && item.metadata.annotations[?'nginx.ingress.kubernetes.io/canary-weight'].orValue('0') == '0')
      optional: true
      causes: false
    # A route in another namespace can lead here only with a grant, which says where to look.
    grants: {group: gateway.networking.k8s.io, kind: ReferenceGrant, selector: "", optional: true, causes: false}
    routes:
      group: gateway.networking.k8s.io
      each: >-
        ${variables.routeKinds.map(each, {'kind': each}) + related.grants.map(grant, grant.?spec.from.orValue([])).flatten()
          .filter(source, source.kind in variables.routeKinds)}
      selector: ""
      where: >-
        item.?spec.rules.orValue([]).exists(rule, rule.?backendRefs.orValue([]).exists(ref,
          ref.name == variables.name && ref.?weight.orValue(1) > 0
          && ref.?group.orValue('') in ['', 'core'] && ref.?kind.orValue('Service') == 'Service'
          && firstOf(ref.?namespace, item.metadata.?namespace) == variables.home))
      optional: true
      causes: false
