apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: webhook-configuration
spec:
  description: A webhook configuration is ready once it exists, with the authority that it asks to have injected.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/admissionregistration/v1/types.go
  match:
    - {group: admissionregistration.k8s.io, kind: MutatingWebhookConfiguration}
    - {group: admissionregistration.k8s.io, kind: ValidatingWebhookConfiguration}
  extends: configuration
  variables:
    webhooks: self.?webhooks.orValue([])
    asksForAuthority: >-
      metadata.?annotations.orValue({}).exists(key, key.startsWith('cert-manager.io/inject-ca-from')
        || key in ['cert-manager.io/inject-apiserver-ca', 'service.beta.openshift.io/inject-cabundle']
          && metadata.?annotations[?key].orValue('') == 'true')
    withoutAuthority: variables.webhooks.filter(hook, hook.?clientConfig.caBundle.orValue('') in ['', 'Cg=='])
    # The Services of the webhooks that fail closed.
    services: >-
      variables.webhooks.filter(hook, hook.?failurePolicy.orValue('Fail') == 'Fail' && has(hook.clientConfig.service))
        .map(hook, hook.clientConfig.service)
    served: >-
      related.readySlices.map(slice, slice.metadata.namespace + '/' + slice.metadata.labels['kubernetes.io/service-name'])
        .distinct().transformMapEntry(_, key, {key: true})
    withoutEndpoints: variables.services.filter(service, !(service.namespace + '/' + service.name in variables.served))
    external: "related.externalNames.transformMapEntry(_, each, {each.metadata.namespace + '/' + each.metadata.name: true})"
    # The API server dials an ExternalName by that name, with no endpoints.
    unserved: variables.withoutEndpoints.filter(service, !(service.namespace + '/' + service.name in variables.external))
  related:
    readySlices:
      group: discovery.k8s.io
      kind: EndpointSlice
      namespace: >-
        ${variables.services.all(each, each.namespace == variables.services[0].namespace)
          ? variables.services[0].namespace : ''}
      selector: kubernetes.io/service-name in (${variables.services.map(each, each.name).join(',')})
      where: item.?endpoints.orValue([]).exists(endpoint, endpoint.?conditions.ready.orValue(true))
    externalNames:
      group: ""
      kind: Service
      each: ${variables.withoutEndpoints}
      where: item.?spec.type.orValue('') == 'ExternalName'
      optional: true
  warnings:
    - name: webhook-unavailable
      description: A webhook that fails closed has no ready endpoint, so the requests that it covers are refused.
      when: size(variables.unserved) > 0
      message: >-
        Service ${variables.unserved[0].namespace}/${variables.unserved[0].name} has no ready endpoint,
        so the requests that its webhook covers are refused
  rules:
    - name: awaits-authority
      when: variables.asksForAuthority && size(variables.withoutAuthority) > 0
      status: Progressing
      reason: NoCABundle
      message: Webhook ${variables.withoutAuthority[0].name} has no caBundle yet, which is to be injected
