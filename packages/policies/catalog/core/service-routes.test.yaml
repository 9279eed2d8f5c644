apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: an Ingress leads to it
    object: {apiVersion: v1, kind: Service, metadata: {name: front, namespace: shop}, spec: {selector: {app: gone}}}
    related:
      - apiVersion: networking.k8s.io/v1
        kind: Ingress
        metadata: {name: shop}
        spec: {rules: [{http: {paths: [{backend: {service: {name: front, port: {number: 80}}}}]}}]}
    expect:
      status: Degraded
      rule: dead-end
      message: Ingress shop leads to it, but no workload gives its Pods the labels app=gone
  - name: the only workload is named
    object: {apiVersion: v1, kind: Service, metadata: {name: front, namespace: shop}, spec: {selector: {app: gone}}}
    related:
      - apiVersion: networking.k8s.io/v1
        kind: Ingress
        metadata: {name: shop}
        spec: {defaultBackend: {service: {name: front, port: {number: 80}}}}
        status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: web}}}}
    expect: {status: Degraded, rule: dead-end, message: ; Deployment web has app=web}
  - name: a route leads to it
    object: {apiVersion: v1, kind: Service, metadata: {name: front, namespace: shop}, spec: {selector: {app: gone}}}
    related:
      - apiVersion: gateway.networking.k8s.io/v1
        kind: TCPRoute
        metadata: {name: shop, namespace: shop}
        spec: {rules: [{backendRefs: [{name: front, port: 80}]}]}
    expect: {status: Degraded, rule: dead-end, message: TCPRoute shop leads to it}
  - name: a route in another namespace leads to it
    object: {apiVersion: v1, kind: Service, metadata: {name: front, namespace: shop}, spec: {selector: {app: gone}}}
    related:
      - apiVersion: gateway.networking.k8s.io/v1
        kind: HTTPRoute
        metadata: {name: shop, namespace: edge}
        spec: {rules: [{backendRefs: [{name: front, port: 80, namespace: shop}]}]}
      - apiVersion: gateway.networking.k8s.io/v1
        kind: ReferenceGrant
        metadata: {name: edge}
        spec: {from: [{group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: edge}]}
    expect: {status: Degraded, rule: dead-end, message: HTTPRoute shop leads to it}
  - name: a route leads to a namesake in another namespace
    object: {apiVersion: v1, kind: Service, metadata: {name: front, namespace: shop}, spec: {selector: {app: gone}}}
    related:
      - apiVersion: gateway.networking.k8s.io/v1
        kind: HTTPRoute
        metadata: {name: shop, namespace: shop}
        spec: {rules: [{backendRefs: [{name: front, port: 80, namespace: other}]}]}
    expect: {status: Ready, warnings: [no-pods]}
  - name: a route gives it no weight
    object: {apiVersion: v1, kind: Service, metadata: {name: front, namespace: shop}, spec: {selector: {app: gone}}}
    related:
      - apiVersion: gateway.networking.k8s.io/v1
        kind: HTTPRoute
        metadata: {name: shop, namespace: shop}
        spec: {rules: [{backendRefs: [{name: front, port: 80, weight: 0}]}]}
    expect: {status: Ready, warnings: [no-pods]}
  - name: a canary Ingress gives it no weight
    object: {apiVersion: v1, kind: Service, metadata: {name: front, namespace: shop}, spec: {selector: {app: gone}}}
    related:
      - apiVersion: networking.k8s.io/v1
        kind: Ingress
        metadata: {name: shop, annotations: {nginx.ingress.kubernetes.io/canary: "true"}}
        spec: {defaultBackend: {service: {name: front, port: {number: 80}}}}
        status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: its Pods are in another cluster
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: front, annotations: {service.cilium.io/global: "true"}}
      spec: {selector: {app: gone}}
    related:
      - apiVersion: networking.k8s.io/v1
        kind: Ingress
        metadata: {name: shop}
        spec: {defaultBackend: {service: {name: front, port: {number: 80}}}}
        status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: the workloads may not be read
    object: {apiVersion: v1, kind: Service, metadata: {name: front, namespace: shop}, spec: {selector: {app: gone}}}
    related:
      pods: []
      ingresses:
        - apiVersion: networking.k8s.io/v1
          kind: Ingress
          metadata: {name: shop}
          spec: {defaultBackend: {service: {name: front, port: {number: 80}}}}
          status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    expect: {status: Ready, warnings: [no-pods]}
