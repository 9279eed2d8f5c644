apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: its Service has a ready endpoint
    object:
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: guard}
      webhooks:
        - {name: guard.example.com, clientConfig: {service: {namespace: shop, name: guard}}}
    related:
      - apiVersion: discovery.k8s.io/v1
        kind: EndpointSlice
        metadata: {name: guard-1, namespace: shop, labels: {kubernetes.io/service-name: guard}}
        endpoints: [{conditions: {ready: true}}]
    expect: {status: Ready, warnings: []}
  - name: its Service has none
    object:
      apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: {name: guard}
      webhooks:
        - {name: guard.example.com, clientConfig: {service: {namespace: shop, name: guard}}}
    related:
      - apiVersion: discovery.k8s.io/v1
        kind: EndpointSlice
        metadata: {name: guard-1, namespace: shop, labels: {kubernetes.io/service-name: guard}}
        endpoints: [{conditions: {ready: false}}]
    expect: {status: Ready, warnings: [webhook-unavailable]}
  - name: it fails open
    object:
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: guard}
      webhooks:
        - name: guard.example.com
          clientConfig: {service: {namespace: shop, name: guard}}
          failurePolicy: Ignore
    related: []
    expect: {status: Ready, warnings: []}
  - name: its authority has not been injected
    object:
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: guard, annotations: {cert-manager.io/inject-ca-from: shop/guard}}
      webhooks:
        - {name: guard.example.com, clientConfig: {service: {namespace: shop, name: guard}}}
    expect: {status: Progressing, rule: awaits-authority}
  - name: its Service is an external name
    object:
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: guard}
      webhooks: [{name: guard.example.com, clientConfig: {service: {namespace: shop, name: guard}}}]
    related:
      - {apiVersion: v1, kind: Service, metadata: {name: guard, namespace: shop}, spec: {type: ExternalName}}
    expect: {status: Ready, warnings: []}
  - name: only a namesake is an external name
    object:
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: guard}
      webhooks: [{name: guard.example.com, clientConfig: {service: {namespace: shop, name: guard}}}]
    related:
      - {apiVersion: v1, kind: Service, metadata: {name: guard, namespace: other}, spec: {type: ExternalName}}
    expect: {status: Ready, warnings: [webhook-unavailable]}
  - name: its Service may not be read
    object:
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: guard}
      webhooks: [{name: guard.example.com, clientConfig: {service: {namespace: shop, name: guard}}}]
    related: {readySlices: []}
    expect: {status: Ready, warnings: [webhook-unavailable]}
