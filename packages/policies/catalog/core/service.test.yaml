apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: the default type
    object: {apiVersion: v1, kind: Service}
    expect: {status: Ready, rule: needs-no-load-balancer}
  - name: an external name
    object: {apiVersion: v1, kind: Service, spec: {type: ExternalName}}
    expect: {status: Ready, rule: needs-no-load-balancer}
  - name: no address
    object: {apiVersion: v1, kind: Service, spec: {type: LoadBalancer}, status: {loadBalancer: {}}}
    expect: {status: Progressing, rule: no-address, message: status.loadBalancer.ingress}
  - name: an address
    object:
      apiVersion: v1
      kind: Service
      spec: {type: LoadBalancer}
      status: {loadBalancer: {ingress: [{ip: "192.0.2.1"}]}}
    expect: {status: Ready, rule: published, message: "192.0.2.1"}
  - name: a port is in error
    object:
      apiVersion: v1
      kind: Service
      spec: {type: LoadBalancer}
      status: {loadBalancer: {ingress: [{ip: "192.0.2.1", ports: [{port: 53, error: MixedProtocols}]}]}}
    expect: {status: Degraded, rule: port-error, message: Port 53}
  - name: the provider refuses its ports
    object:
      apiVersion: v1
      kind: Service
      spec: {type: LoadBalancer}
      status:
        conditions: [{type: LoadBalancerPortsError, status: "True", reason: LoadBalancerMixedProtocolNotSupported}]
    expect: {status: Degraded, rule: ports-refused}
  - name: it selects no Pod
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}}
    related: []
    expect: {status: Ready, warnings: [no-pods]}
  - name: an operator owns it
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web, ownerReferences: [{name: db}]}
      spec: {selector: {app: web}}
    related: []
    expect: {status: Ready, warnings: []}
  - name: the cloud refuses its load balancer
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, type: LoadBalancer}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{name: http}]}]}
        status:
          phase: Running
          conditions: [{type: Ready, status: "True"}]
          containerStatuses: [{name: app, ready: true, state: {running: {startedAt: "2025-12-31T23:45:00Z"}}}]
      - apiVersion: v1
        kind: Event
        type: Warning
        involvedObject: {kind: Service, name: web}
        reason: SyncLoadBalancerFailed
        message: "Error syncing load balancer: no free address"
        lastTimestamp: "2025-12-31T23:59:30Z"
    expect: {status: Degraded, message: no free address}
  - name: the only Pod that it selects has finished
    object: {apiVersion: v1, kind: Service, metadata: {name: web, namespace: shop}, spec: {selector: {app: web}}}
    related:
      - {apiVersion: v1, kind: Pod, metadata: {name: migrate, namespace: shop, labels: {app: web}}, status: {phase: Succeeded}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: from a file it is not checked against any Pod
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}}}
    expect: {status: Ready, warnings: []}
  - name: its Pods may not be read
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}}}
    related: forbidden
    expect: {status: Ready, warnings: [not-checked]}
  - name: a load balancer in front of nothing
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: wbe}, type: LoadBalancer}
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: web}}}}
    expect: {status: Degraded, reason: SelectorMismatch}
  - name: it watches a part of the control plane that this cluster labels its own way
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: stack-kube-proxy, namespace: kube-system}
      spec: {selector: {k8s-app: kube-proxy}, clusterIP: None}
    related:
      - apiVersion: apps/v1
        kind: DaemonSet
        metadata: {name: kube-proxy}
        spec: {template: {metadata: {labels: {app: kube-proxy}}}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: Flagger has yet to make the primary
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web, ownerReferences: [{kind: Canary, name: web}]}
      spec: {selector: {app: web-primary}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: web}}}}
    expect: {status: Ready, warnings: []}
