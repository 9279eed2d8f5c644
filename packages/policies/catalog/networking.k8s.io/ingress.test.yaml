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
  - name: its backend does not exist
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
      metadata: {name: web}
    related: []
    expect: {status: Ready, warnings: [backend-not-found]}
  - name: its backend lacks the port
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 81}}}}]}}]}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Service
        metadata: {name: web}
        spec: {selector: {app: web}, ports: [{name: http, port: 80}]}
    expect: {status: Ready, warnings: [backend-port-not-found]}
  - name: its backend has the named port
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {name: http}}}}]}}]}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
      metadata: {name: web}
    related:
      - apiVersion: v1
        kind: Service
        metadata: {name: web}
        spec: {selector: {app: web}, ports: [{name: http, port: 80}]}
    expect: {status: Ready, warnings: []}
  - name: its backend is an action
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      spec:
        rules:
          - {http: {paths: [{backend: {service: {name: web, port: {name: use-annotation}}}}]}}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
      metadata: {name: web}
    related: []
    expect: {status: Ready, warnings: []}
