apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: ingress
spec:
  description: An Ingress is ready once its controller has published an address.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/networking/v1/types.go
  match:
    - {group: networking.k8s.io, kind: Ingress}
    - {group: extensions, kind: Ingress}
  extends: load-balancer
  variables:
    class: spec.?ingressClassName.or(metadata.?annotations[?'kubernetes.io/ingress.class'])
    # The AWS controller takes the port `use-annotation` to mean an action, not a Service.
    backends: >-
      (jsonPath('.spec.defaultBackend.service') + jsonPath('.spec.rules[*].http.paths[*].backend.service'))
        .filter(backend, backend.?port.name.orValue('') != 'use-annotation')
    withoutService: variables.backends.filter(backend, !related.services.exists(s, s.metadata.name == backend.name))
    withoutPort: >-
      variables.backends.filter(backend, related.services.exists(s,
        s.metadata.name == backend.name && s.?spec.type.orValue('') != 'ExternalName'
        && !s.?spec.ports.orValue([]).exists(port,
          has(backend.port.name) ? port.?name == backend.port.?name : port.?port == backend.port.?number)))
  related:
    services: {group: "", kind: Service, name: "${variables.backends.map(backend, backend.name)}"}
  warnings:
    - name: backend-not-found
      when: size(variables.withoutService) > 0
      message: Its backend, Service ${variables.withoutService[0].name}, does not exist
    - name: backend-port-not-found
      when: size(variables.withoutPort) > 0
      message: >-
        Its backend, Service ${variables.withoutPort[0].name}, has no port
        ${firstOf(variables.withoutPort[0].port.?name, variables.withoutPort[0].port.?number)}
  rules:
    - name: no-address
      when: size(variables.published) == 0
      status: Progressing
      reason: NoAddress
      message: >-
        No ingress controller has published an address in status.loadBalancer.ingress
        (${variables.class.optMap(name, 'class ' + name).orValue('the Ingress names no class')})
