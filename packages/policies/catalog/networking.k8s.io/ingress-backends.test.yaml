apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: its backend has the named port
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {defaultBackend: {service: {name: web, port: {name: http}}}}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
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
  - name: its backend does not exist
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {rules: [{host: a}, {http: {paths: [{backend: {service: {name: wbe, port: {number: 80}}}}]}}]}
    related:
      - apiVersion: v1
        kind: Service
        metadata: {name: web}
        spec: {selector: {app: web}, ports: [{name: http, port: 80, targetPort: 8080}]}
    expect: {status: Degraded, rule: backend-not-found, message: "Service wbe, does not exist"}
  - name: its backend lacks the number
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {defaultBackend: {service: {name: web, port: {number: 81}}}}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
      - apiVersion: v1
        kind: Service
        metadata: {name: web}
        spec: {selector: {app: web}, ports: [{name: http, port: 80, targetPort: 8080}]}
    expect: {status: Degraded, rule: backend-port-not-found, message: "has no port 81, only 80 (http)"}
  - name: its backend lacks the name
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {defaultBackend: {service: {name: web, port: {name: www}}}}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
      - apiVersion: v1
        kind: Service
        metadata: {name: web}
        spec: {selector: {app: web}, ports: [{name: http, port: 80, targetPort: 8080}]}
    expect: {status: Degraded, rule: backend-port-not-found, message: has no port www}
  - name: ingress-nginx matches a targetPort
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {defaultBackend: {service: {name: web, port: {number: 8080}}}, ingressClassName: nginx}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
      - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80, targetPort: 8080}]}}
    expect: {status: Ready, warnings: []}
  - name: the default class is that of ingress-nginx
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {defaultBackend: {service: {name: web, port: {number: 8080}}}}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
      - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80, targetPort: 8080}]}}
      - apiVersion: networking.k8s.io/v1
        kind: IngressClass
        metadata: {name: edge, annotations: {ingressclass.kubernetes.io/is-default-class: "true"}}
        spec: {controller: k8s.io/ingress-nginx}
    expect: {status: Ready, warnings: []}
  - name: Traefik matches no targetPort
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {defaultBackend: {service: {name: web, port: {number: 8080}}}, ingressClassName: edge}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
      - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80, targetPort: 8080}]}}
      - apiVersion: networking.k8s.io/v1
        kind: IngressClass
        metadata: {name: edge}
        spec: {controller: traefik.io/ingress-controller}
    expect: {status: Degraded, rule: backend-port-not-found, message: has no port 8080}
  - name: nor does F5's controller for NGINX
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {defaultBackend: {service: {name: web, port: {number: 8080}}}, ingressClassName: nginx}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
      - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80, targetPort: 8080}]}}
      - apiVersion: networking.k8s.io/v1
        kind: IngressClass
        metadata: {name: nginx}
        spec: {controller: nginx.org/ingress-controller}
    expect: {status: Degraded, rule: backend-port-not-found, message: has no port 8080}
  - name: it names a targetPort, and its controller is not known
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {defaultBackend: {service: {name: web, port: {number: 8080}}}}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
      - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80, targetPort: 8080}]}}
    expect: {status: Ready, warnings: [backend-port-not-found]}
  - name: an external name needs no ports
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {defaultBackend: {service: {name: web, port: {number: 443}}}}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
      - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {type: ExternalName}}
    expect: {status: Ready, warnings: []}
  - name: its backend is an action
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {defaultBackend: {service: {name: redirect, port: {name: use-annotation}}}}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related: []
    expect: {status: Ready, warnings: []}
  - name: its backend is of another kind
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {defaultBackend: {resource: {kind: Bucket, name: files}}}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related: []
    expect: {status: Ready, warnings: []}
  - name: its backend has no ready endpoint
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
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
  - name: its backend is scaled to zero
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
      - apiVersion: v1
        kind: Service
        metadata: {name: web}
        spec: {selector: {app: web}, ports: [{name: http, port: 80, targetPort: 8080}]}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {replicas: 0, template: {metadata: {labels: {app: web}}}}
    expect: {status: Ready, warnings: [no-endpoints]}
  - name: its backend misses its workload
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
      - apiVersion: v1
        kind: Service
        metadata: {name: web}
        spec: {selector: {app: web}, ports: [{name: http, port: 80, targetPort: 8080}]}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: shop}}}}
    expect: {status: Degraded, rule: backend-degraded, reason: SelectorMismatch, message: has app=shop}
  - name: its backend only lacks a load balancer of its own
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
      - apiVersion: v1
        kind: Service
        metadata: {name: web}
        spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}], type: LoadBalancer}
        status: {conditions: [{type: LoadBalancerPortsError, status: "True"}]}
      - apiVersion: discovery.k8s.io/v1
        kind: EndpointSlice
        metadata: {name: web-1, labels: {kubernetes.io/service-name: web}}
        endpoints: [{conditions: {ready: true}}]
    expect: {status: Ready, warnings: []}
  - name: a backend that has no load balancer yet still misses its Pods' port
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
      - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: htpp}], type: LoadBalancer}}
      - {apiVersion: v1, kind: Pod, metadata: {name: web-1, labels: {app: web}}, spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}]}]}}
    expect: {status: Degraded, message: htpp}
