apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: no address
    object: {apiVersion: networking.k8s.io/v1, kind: Ingress, spec: {ingressClassName: edge}}
    expect: {status: Progressing, rule: no-address, message: "status.loadBalancer.ingress (class edge)"}
  - name: no address and no class
    object: {apiVersion: networking.k8s.io/v1, kind: Ingress}
    expect: {status: Progressing, rule: no-address, message: names no class}
  - name: a host name, in the extensions group
    object:
      apiVersion: extensions/v1beta1
      kind: Ingress
      status: {loadBalancer: {ingress: [{hostname: lb.example.com}]}}
    expect: {status: Ready, rule: published, message: lb.example.com}
  - name: its class does not exist
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {ingressClassName: ngnix}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
      - apiVersion: networking.k8s.io/v1
        kind: IngressClass
        metadata: {name: nginx}
        spec: {controller: k8s.io/ingress-nginx}
    expect: {status: Ready, warnings: [ingress-class-not-found]}
  - name: nothing serves its usual class
    object: {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: shop}, spec: {ingressClassName: nginx}}
    related: []
    expect: {status: Progressing, warnings: [ingress-class-not-found]}
  - name: a controller serves its usual class without an IngressClass
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {ingressClassName: nginx}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related: []
    expect: {status: Ready, warnings: []}
  - name: the class of an annotation needs no object
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop, annotations: {kubernetes.io/ingress.class: edge}}
      spec: {}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related: []
    expect: {status: Ready, warnings: []}
  - name: its Secret does not exist
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {tls: [{secretName: shop-tls}]}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related: []
    expect: {status: Ready, warnings: [tls-secret-not-found]}
  - name: its Secret exists
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {tls: [{secretName: shop-tls}, {hosts: [default.example.com]}]}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
      - {apiVersion: v1, kind: Secret, metadata: {name: shop-tls}}
    expect: {status: Ready, warnings: []}
  - name: it asks cert-manager for its Secret
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop, annotations: {cert-manager.io/issuer: ca}}
      spec: {tls: [{secretName: shop-tls}]}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related: []
    expect: {status: Ready, warnings: []}
  - name: a Certificate will make its Secret
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {tls: [{secretName: shop-tls}]}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
      - {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: shop}, spec: {secretName: shop-tls}}
    expect: {status: Ready, warnings: []}
  - name: only Services may be read
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec:
        defaultBackend: {service: {name: web, port: {number: 80}}}
        ingressClassName: edge
        tls: [{secretName: shop-tls}]
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
      services:
        - apiVersion: v1
          kind: Service
          metadata: {name: web}
          spec: {selector: {app: web}, ports: [{name: http, port: 80, targetPort: 8080}]}
      backends:
        - apiVersion: v1
          kind: Service
          metadata: {name: web}
          spec: {selector: {app: web}, ports: [{name: http, port: 80, targetPort: 8080}]}
      pods:
        - apiVersion: v1
          kind: Pod
          metadata: {name: web, labels: {app: web}}
          spec: {containers: [{name: app, ports: [{containerPort: 8080}]}]}
    expect: {status: Ready, warnings: []}
  - name: from a file it is not checked against any backend
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    expect: {status: Ready, warnings: []}
  - name: Traefik leaves its address on an Ingress that is edited to a class that does not exist
    steps:
      - name: served
        object:
          apiVersion: networking.k8s.io/v1
          kind: Ingress
          metadata: {name: web, namespace: shop, generation: 1}
          spec: {ingressClassName: public}
          status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
        related:
          - {apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: public}, spec: {controller: traefik.io/ingress-controller}}
        expect: {status: Ready, warnings: []}
      - name: edited
        patch:
          metadata:
            generation: 2
            managedFields:
              - {manager: traefik, subresource: status, time: "2025-12-31T23:00:00Z", fieldsV1: {"f:status": {}}}
              - {manager: kubectl, time: "2025-12-31T23:59:00Z", fieldsV1: {"f:spec": {}}}
          spec: {ingressClassName: publik}
        expect: {status: Degraded, rule: class-not-found, warnings: []}
      - name: a controller that goes by the name alone may be serving it
        patch: {spec: {ingressClassName: contour-public}}
        expect: {status: Ready, warnings: [ingress-class-not-found]}
