apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: ingress
spec:
  description: An Ingress is ready once its backends are there and its controller has published an address.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/networking/v1/types.go
  testedWith: [Traefik 3.7.1]
  match:
    - {group: networking.k8s.io, kind: Ingress}
    - {group: extensions, kind: Ingress}
  extends: ingress-backends
  variables:
    # These controllers serve their usual class whether or not an IngressClass has that name.
    lacksClass: >-
      has(spec.ingressClassName) && canRead(related.classes) && !variables.classObject.hasValue()
      && !(spec.ingressClassName in variables.usualClasses && size(variables.published) > 0)
    # A controller leaves its address on an Ingress that is no longer of its class. Contour and Kong go by the name alone.
    hasLeftClass: >-
      variables.lacksClass && !spec.?ingressClassName.orValue('').matches('contour|kong') && metadata.?generation.orValue(1) > 1
      && cel.bind(written, metadata.?managedFields.orValue([]).filter(entry, entry.?subresource.orValue('') == 'status'),
        size(written) > 0 && written.all(entry, entry.?time.orValue('') < editedAt()))
    # Contour takes `namespace/name`, for a Secret that is delegated to it.
    secretNames: spec.?tls.orValue([]).map(tls, tls.?secretName.orValue('')).filter(name, name != '' && !name.contains('/'))
    asksForCertificate: >-
      ['cert-manager.io/issuer', 'cert-manager.io/cluster-issuer', 'kubernetes.io/tls-acme']
        .exists(key, metadata.?annotations[?key].orValue('false') != 'false')
    secrets: "related.secrets.transformMapEntry(_, secret, {secret.metadata.name: true})"
    absentSecrets: "canRead(related.secrets) ? variables.secretNames.filter(name, !(name in variables.secrets)) : []"
    promisedSecrets: >-
      related.certificates.map(certificate, certificate.?spec.secretName.orValue(''))
        .distinct().transformMapEntry(_, name, {name: true})
    missingSecrets: variables.absentSecrets.filter(name, !(name in variables.promisedSecrets))
  related:
    secrets: {group: "", kind: Secret, name: "${variables.secretNames}", optional: true, causes: false}
    certificates: {group: cert-manager.io, kind: Certificate, selector: "", optional: true, causes: false}
  warnings:
    - name: ingress-class-not-found
      description: >-
        No IngressClass has that name. A usual name such as `nginx` is excused once the Ingress has an address.
      when: variables.lacksClass && !variables.hasLeftClass
      message: IngressClass ${spec.ingressClassName} does not exist
    - name: tls-secret-not-found
      description: The Secret is not there, and cert-manager has not been asked for it.
      when: "!variables.asksForCertificate && size(variables.missingSecrets) > 0"
      reason: TLSSecretNotFound
      message: Secret ${variables.missingSecrets[0]}, which is to hold its certificate, does not exist
    - name: no-endpoints
      description: A backend has a selector and no ready endpoint, as when its workload is at zero.
      when: size(variables.withoutEndpoints) > 0
      message: Its backend, Service ${variables.withoutEndpoints[0]}, has no ready endpoint
    - name: backend-port-not-found
      description: >-
        A backend names a `targetPort` of its Service, and nothing shows whether its controller accepts that.
      when: size(variables.withoutPort) == 0 && size(variables.byTargetPort) > 0 && variables.controller == ''
      message: >-
        Its backend, Service ${variables.byTargetPort[0].name}, has ${variables.byTargetPort[0].port} only as a
        targetPort, which few controllers accept
  rules:
    - name: class-not-found
      when: variables.hasLeftClass
      status: Degraded
      reason: IngressClassNotFound
      message: IngressClass ${spec.ingressClassName} does not exist, and no controller has answered since the Ingress was edited
    - name: backend-not-found
      description: It names a Service that is not there.
      when: canRead(related.services) && size(variables.withoutService) > 0
      status: Degraded
      reason: BackendNotFound
      message: Its backend, Service ${variables.withoutService[0].name}, does not exist
    - name: backend-port-not-found
      description: It names a port that its Service does not have.
      when: canRead(related.services) && size(variables.withoutPort) > 0
      status: Degraded
      reason: BackendPortNotFound
      message: >-
        Its backend, Service ${variables.withoutPort[0].name}, has no port ${variables.withoutPort[0].port}, only
        ${variables.services[variables.withoutPort[0].name].spec.?ports.orValue([]).map(port,
          string(port.port) + port.?name.optMap(name, ' (' + name + ')').orValue('')).join(', ')}
    - name: backend-degraded
      description: It takes a backend's fault, such as `SelectorMismatch` or `TargetPortMismatch`.
      when: canRead(related.services) && countOf(related.backends, 'Degraded') > 0
      status: Degraded
      message: ${worstOf(related.backends)}
    - name: no-address
      when: size(variables.published) == 0
      status: Progressing
      reason: NoAddress
      message: >-
        No ingress controller has published an address in status.loadBalancer.ingress
        (${variables.class.optMap(name, 'class ' + name).orValue('the Ingress names no class')})
