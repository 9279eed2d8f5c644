apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: all that it names is there
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop}
      spec: {parentRefs: [{name: edge, sectionName: http, port: 80}], rules: [{backendRefs: [{name: web, port: 80}]}]}
      status:
        parents:
          - {parentRef: {name: edge, sectionName: http, port: 80}, conditions: [{type: Accepted, status: "True"}]}
    related:
      - apiVersion: gateway.networking.k8s.io/v1
        kind: Gateway
        metadata: {name: edge}
        spec: {listeners: [{name: http, port: 80}]}
      - apiVersion: v1
        kind: Service
        metadata: {name: web}
        spec: {selector: {app: web}, ports: [{name: http, port: 80, targetPort: 8080}]}
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{containerPort: 8080}]}]}
      - apiVersion: discovery.k8s.io/v1
        kind: EndpointSlice
        metadata: {name: web-1, labels: {kubernetes.io/service-name: web}}
        endpoints: [{conditions: {ready: true}}]
    expect: {status: Ready, warnings: []}
  - name: its Gateway has gone since it was accepted
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop}
      spec: {parentRefs: [{name: edge}]}
      status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
    related: []
    expect: {status: Degraded, rule: parent-not-found, message: "Gateway edge, does not exist"}
  - name: its second Gateway is in another namespace
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: TLSRoute
      metadata: {name: shop}
      spec: {parentRefs: [{name: edge}, {name: edge, namespace: infra}]}
      status:
        parents:
          - {parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}
          - {parentRef: {name: edge, namespace: infra}, conditions: [{type: Accepted, status: "True"}]}
    related:
      - apiVersion: gateway.networking.k8s.io/v1
        kind: Gateway
        metadata: {name: edge}
        spec: {listeners: [{name: http, port: 80}]}
    expect: {status: Degraded, rule: parent-not-found, message: "Gateway infra/edge, does not exist"}
  - name: its Gateway lacks the listener
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop}
      spec: {parentRefs: [{name: edge, sectionName: https}]}
      status: {parents: [{parentRef: {name: edge, sectionName: https}, conditions: [{type: Accepted, status: "True"}]}]}
    related:
      - apiVersion: gateway.networking.k8s.io/v1
        kind: Gateway
        metadata: {name: edge}
        spec: {listeners: [{name: http, port: 80}]}
    expect: {status: Degraded, rule: listener-not-found, message: has no listener named https}
  - name: its Gateway lacks the port
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop}
      spec: {parentRefs: [{name: edge, port: 443}]}
      status: {parents: [{parentRef: {name: edge, port: 443}, conditions: [{type: Accepted, status: "True"}]}]}
    related:
      - apiVersion: gateway.networking.k8s.io/v1
        kind: Gateway
        metadata: {name: edge}
        spec: {listeners: [{name: http, port: 80}]}
    expect: {status: Degraded, rule: listener-not-found, message: has no listener on port 443}
  - name: its parent is a Service in a mesh
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop}
      spec: {parentRefs: [{group: core, kind: Service, name: web, port: 80}]}
      status:
        parents:
          - parentRef: {group: core, kind: Service, name: web, port: 80}
            conditions: [{type: Accepted, status: "True"}]
    related:
      - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80, targetPort: 8080}]}}
    expect: {status: Ready, warnings: []}
  - name: that Service does not exist
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop}
      spec: {parentRefs: [{group: "", kind: Service, name: web}]}
      status:
        parents: [{parentRef: {group: "", kind: Service, name: web}, conditions: [{type: Accepted, status: "True"}]}]
    related: []
    expect: {status: Degraded, rule: parent-not-found, message: "Service web, does not exist"}
  - name: its parent and its backend are of other kinds
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop}
      spec:
        parentRefs: [{group: networking.istio.io, kind: ServiceEntry, name: out}]
        rules: [{backendRefs: [{group: traefik.io, kind: TraefikService, name: ok@file}]}]
      status:
        parents:
          - parentRef: {group: networking.istio.io, kind: ServiceEntry, name: out}
            conditions: [{type: Accepted, status: "True"}]
    related: []
    expect: {status: Ready, warnings: []}
  - name: its backend does not exist
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: GRPCRoute
      metadata: {name: shop}
      spec: {parentRefs: [{name: edge}], rules: [{backendRefs: [{name: web, port: 80}]}]}
      status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
    related:
      - apiVersion: gateway.networking.k8s.io/v1
        kind: Gateway
        metadata: {name: edge}
        spec: {listeners: [{name: http, port: 80}]}
    expect: {status: Degraded, rule: backend-not-found, message: "Service web, does not exist"}
  - name: its mirror does not exist
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop}
      spec:
        parentRefs: [{name: edge}]
        rules: [{backendRefs: [{name: web, port: 80}], filters: [{requestMirror: {backendRef: {name: copy}}}]}]
      status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
    related:
      - apiVersion: gateway.networking.k8s.io/v1
        kind: Gateway
        metadata: {name: edge}
        spec: {listeners: [{name: http, port: 80}]}
      - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80, targetPort: 8080}]}}
    expect: {status: Degraded, rule: backend-not-found, message: "Service copy,"}
  - name: a namesake stands in for its backend in another namespace
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop, namespace: shop}
      spec: {parentRefs: [{name: edge}], rules: [{backendRefs: [{name: web, port: 80, namespace: data}]}]}
      status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
    related:
      - apiVersion: gateway.networking.k8s.io/v1
        kind: Gateway
        metadata: {name: edge}
        spec: {listeners: [{name: http, port: 80}]}
      - apiVersion: v1
        kind: Service
        metadata: {name: web, namespace: shop}
        spec: {ports: [{port: 80, targetPort: 80}]}
    expect: {status: Degraded, rule: backend-not-found, message: "Service data/web,"}
  - name: its backend is in another namespace
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop, namespace: shop}
      spec: {parentRefs: [{name: edge}], rules: [{backendRefs: [{name: web, port: 80, namespace: data}]}]}
      status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
    related:
      - apiVersion: gateway.networking.k8s.io/v1
        kind: Gateway
        metadata: {name: edge}
        spec: {listeners: [{name: http, port: 80}]}
      - apiVersion: v1
        kind: Service
        metadata: {name: web, namespace: data}
        spec: {ports: [{port: 80, targetPort: 80}]}
    expect: {status: Ready, warnings: []}
  - name: it names a targetPort
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: UDPRoute
      metadata: {name: shop}
      spec: {parentRefs: [{name: edge}], rules: [{backendRefs: [{name: web, port: 8080}]}]}
      status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
    related:
      - apiVersion: gateway.networking.k8s.io/v1
        kind: Gateway
        metadata: {name: edge}
        spec: {listeners: [{name: http, port: 80}]}
      - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80, targetPort: 8080}]}}
    expect: {status: Degraded, rule: backend-port-not-found, message: "has no port 8080, only 80"}
  - name: an external name needs no ports
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop}
      spec: {parentRefs: [{name: edge}], rules: [{backendRefs: [{name: web, port: 80}]}]}
      status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
    related:
      - apiVersion: gateway.networking.k8s.io/v1
        kind: Gateway
        metadata: {name: edge}
        spec: {listeners: [{name: http, port: 80}]}
      - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {type: ExternalName}}
    expect: {status: Ready, warnings: []}
  - name: its backend has no ready endpoint
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop}
      spec: {parentRefs: [{name: edge}], rules: [{backendRefs: [{name: web, port: 80}]}]}
      status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
    related:
      - apiVersion: gateway.networking.k8s.io/v1
        kind: Gateway
        metadata: {name: edge}
        spec: {listeners: [{name: http, port: 80}]}
      - apiVersion: v1
        kind: Service
        metadata: {name: web}
        spec: {selector: {app: web}, ports: [{name: http, port: 80, targetPort: 8080}]}
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{containerPort: 8080}]}]}
      - apiVersion: discovery.k8s.io/v1
        kind: EndpointSlice
        metadata: {name: web-1, labels: {kubernetes.io/service-name: web}}
        endpoints: [{conditions: {ready: false}}]
    expect: {status: Ready, warnings: [no-endpoints]}
  - name: its backend selects nothing
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop}
      spec: {parentRefs: [{name: edge}], rules: [{backendRefs: [{name: web, port: 80}]}]}
      status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
    related:
      - apiVersion: gateway.networking.k8s.io/v1
        kind: Gateway
        metadata: {name: edge}
        spec: {listeners: [{name: http, port: 80}]}
      - apiVersion: v1
        kind: Service
        metadata: {name: web}
        spec: {selector: {app: web}, ports: [{name: http, port: 80, targetPort: 8080}]}
      - apiVersion: gateway.networking.k8s.io/v1
        kind: HTTPRoute
        metadata: {name: shop}
        spec: {rules: [{backendRefs: [{name: web, port: 80}]}]}
    expect: {status: Degraded, rule: backend-degraded, message: "Service web: HTTPRoute shop leads to it"}
  - name: a backend of weight 0 selects nothing
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop}
      spec: {parentRefs: [{name: edge}], rules: [{backendRefs: [{name: web, port: 80, weight: 0}]}]}
      status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
    related:
      - apiVersion: gateway.networking.k8s.io/v1
        kind: Gateway
        metadata: {name: edge}
        spec: {listeners: [{name: http, port: 80}]}
      - apiVersion: v1
        kind: Service
        metadata: {name: web}
        spec: {selector: {app: web}, ports: [{name: http, port: 80, targetPort: 8080}]}
    expect: {status: Ready, warnings: []}
  - name: nothing else may be read
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop}
      spec: {parentRefs: [{name: edge}], rules: [{backendRefs: [{name: web, port: 80}]}]}
      status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
    related: forbidden
    expect: {status: Ready, warnings: []}
  - name: only its Gateway may not be read
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop}
      spec: {parentRefs: [{name: edge}], rules: [{backendRefs: [{name: web, port: 80}]}]}
      status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
    related: {services: []}
    expect: {status: Degraded, rule: backend-not-found, message: "Service web,"}
