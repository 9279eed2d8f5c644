apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: its ports lead to a name and a number
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}, {port: 9000}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}, {containerPort: 9000}]}]}
    expect: {status: Ready, warnings: []}
  - name: no Pod has its named port
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: htpp}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}]}]}
    expect:
      status: Degraded
      rule: misses-ports
      message: It leads to a port named htpp, but Pod web declares 8080 (http)
  - name: it names a port of Pods that declare none
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
    related:
      - {apiVersion: v1, kind: Pod, metadata: {name: web, labels: {app: web}}, spec: {containers: [{name: app}]}}
    expect: {status: Degraded, rule: misses-ports, message: declares no ports}
  - name: no Pod has its number
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8081}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}]}, {name: logs}]}
    expect: {status: Degraded, rule: misses-ports, message: port 8081}
  - name: it gives no targetPort
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 80}]}}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{containerPort: 8080}], args: ["--upstream=http://api:80"]}]}
    expect: {status: Degraded, rule: misses-ports, message: "port 80,"}
  - name: its protocol differs
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 8080, protocol: UDP}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{containerPort: 8080}], readinessProbe: {tcpSocket: {port: 8080}}}]}
    expect: {status: Degraded, rule: misses-ports, message: port 8080/UDP}
  - name: the named port has another protocol
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: dns}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{name: dns, containerPort: 53, protocol: UDP}]}]}
    expect: {status: Degraded, rule: misses-ports, message: declares 53/UDP (dns)}
  - name: only an init container has the name
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app}], initContainers: [{name: setup, ports: [{name: http, containerPort: 8080}]}]}
    expect: {status: Degraded, rule: misses-ports, message: named http}
  - name: a name never works, whoever has the other ports
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: admin}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: admin}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}]}]}
      - apiVersion: v1
        kind: Service
        metadata: {name: web}
        spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
    expect: {status: Degraded, rule: misses-ports, message: named admin}
  - name: only the metrics have a Service that works
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: 80}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}, {containerPort: 9090}]}]}
      - apiVersion: v1
        kind: Service
        metadata: {name: web-metrics}
        spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}
    expect: {status: Degraded, rule: misses-ports, message: "port 80,"}
  - name: its workload is at zero, and lacks the port
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: web}]}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          replicas: 0
          template:
            metadata: {labels: {app: web}}
            spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}]}]}
    expect: {status: Degraded, rule: misses-ports, message: Deployment web declares 8080 (http)}
  - name: the new template lacks the name that the old Pods have
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-a-1
          labels: {app: web, pod-template-hash: a}
          ownerReferences: [{kind: ReplicaSet, name: web-a}]
        spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}]}]}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          template:
            metadata: {labels: {app: web}}
            spec: {containers: [{name: app, ports: [{name: web, containerPort: 8080}]}]}
        status: {observedGeneration: 1, replicas: 2, updatedReplicas: 1}
    expect: {status: Degraded, rule: misses-ports, message: the new template of Deployment web declares 8080 (web)}
  - name: the new template of a StatefulSet has another number
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-0, labels: {app: web}, ownerReferences: [{kind: StatefulSet, name: web}]}
        spec: {containers: [{name: app, ports: [{containerPort: 8080}]}]}
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: web, generation: 2}
        spec:
          template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, ports: [{containerPort: 9000}]}]}}
        status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1}
    expect: {status: Degraded, rule: misses-ports, message: declares 9000}
  - name: the newest Pod lacks the port, and its workload is not known
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-b-1
          labels: {app: web, pod-template-hash: b}
          ownerReferences: [{kind: ReplicaSet, name: web-b}]
          creationTimestamp: "2025-12-31T23:59:59Z"
        spec: {containers: [{name: app}]}
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-a-1
          labels: {app: web, pod-template-hash: a}
          ownerReferences: [{kind: ReplicaSet, name: web-a}]
          creationTimestamp: "2025-01-01T00:00:00Z"
        spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}]}]}
    expect: {status: Degraded, rule: misses-ports, message: Deployment web declares no ports}
  - name: the new template brings the port
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: web}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-a-1
          labels: {app: web, pod-template-hash: a}
          ownerReferences: [{kind: ReplicaSet, name: web-a}]
        spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}]}]}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          template:
            metadata: {labels: {app: web}}
            spec: {containers: [{name: app, ports: [{name: web, containerPort: 8080}]}]}
        status: {observedGeneration: 1, replicas: 2, updatedReplicas: 1}
    expect: {status: Ready, warnings: []}
  - name: admission adds the container that has the port
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: proxy}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-a-1
          labels: {app: web, pod-template-hash: a}
          ownerReferences: [{kind: ReplicaSet, name: web-a}]
        spec:
          containers:
            - {name: app, ports: [{name: http, containerPort: 8080}]}
            - {name: login, ports: [{name: proxy, containerPort: 4180}]}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          template:
            metadata: {labels: {app: web}}
            spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}]}]}
        status: {observedGeneration: 1, replicas: 2, updatedReplicas: 1}
    expect: {status: Ready, warnings: []}
  - name: admission adds the port to a container
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: extra}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: web-a-1
          labels: {app: web, pod-template-hash: a}
          ownerReferences: [{kind: ReplicaSet, name: web-a}]
        spec: {containers: [{name: app, ports: [{name: extra, containerPort: 81}]}]}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app}]}}}
        status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1}
    expect: {status: Ready, warnings: []}
  - name: a mesh's port on a workload at zero
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: http-envoy-prom}]}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          replicas: 0
          template:
            metadata: {labels: {app: web}}
            spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}]}]}
    expect: {status: Ready, warnings: []}
  - name: a sidecar among the init containers has the name
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec:
          containers: [{name: app}]
          initContainers: [{name: proxy, ports: [{name: http, containerPort: 8080}], restartPolicy: Always}]
    expect: {status: Ready, warnings: []}
  - name: only one of two workloads has the name
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}]}]}
      - {apiVersion: v1, kind: Pod, metadata: {name: worker, labels: {app: web}}, spec: {containers: [{name: app}]}}
    expect: {status: Ready, warnings: []}
  - name: its Pods declare no ports
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: 80}]}
    related:
      - {apiVersion: v1, kind: Pod, metadata: {name: web, labels: {app: web}}, spec: {containers: [{name: app}]}}
    expect: {status: Ready, warnings: []}
  - name: only a sidecar declares a port
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: 80}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app}, {name: stats, ports: [{containerPort: 9102}]}]}
    expect: {status: Ready, warnings: []}
  - name: only a mesh's proxy declares ports
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: 80}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: linkerd-proxy, ports: [{containerPort: 4143}]}, {name: app}]}
    expect: {status: Ready, warnings: []}
  - name: only the port for metrics is declared
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: 80}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{name: metrics, containerPort: 9090}]}]}
    expect: {status: Ready, warnings: []}
  - name: a probe shows that it serves the number
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: 80}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{containerPort: 8080}], readinessProbe: {httpGet: {port: 80}}}]}
    expect: {status: Ready, warnings: []}
  - name: an argument shows that it serves the number
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: 80}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{containerPort: 8080}], args: ["--listen=:80"]}]}
    expect: {status: Ready, warnings: []}
  - name: a variable shows that it serves the number
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: 80}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{containerPort: 8080}], env: [{name: PORT, value: "80"}]}]}
    expect: {status: Ready, warnings: []}
  - name: one stray name among good ports
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}, {port: 80, targetPort: metrics}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}]}]}
    expect: {status: Ready, warnings: [unknown-target-port]}
  - name: one stray number among good ports
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}, {port: 80, targetPort: 9090}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}]}]}
    expect: {status: Ready, warnings: [unknown-target-port]}
  - name: another Service has the declared port
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web-admin}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9000}]}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}, {containerPort: 7946}]}]}
      - apiVersion: v1
        kind: Service
        metadata: {name: web}
        spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
    expect: {status: Ready, warnings: [unknown-target-port]}
  - name: it is headless, with a placeholder for a port
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: peers}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: 1234}], clusterIP: None}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}]}]}
    expect: {status: Ready, warnings: [unknown-target-port]}
  - name: the other Services may not be read
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web}, ports: [{port: 80, targetPort: 80}]}
    related:
      pods:
        - apiVersion: v1
          kind: Pod
          metadata: {name: web, labels: {app: web}}
          spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}]}]}
    expect: {status: Ready, warnings: [unknown-target-port]}
  - name: a variable has the port in a URL
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 8080}]}}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-1, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{containerPort: 80}], env: [{name: ASPNETCORE_URLS, value: "http://+:8080"}]}]}
    expect: {status: Ready, warnings: []}
  - name: a script has the port at the end of a line
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 8080}]}}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-1, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{containerPort: 80}], args: ["serve --port 8080\n"]}]}
    expect: {status: Ready, warnings: []}
  - name: a port's name only begins as Prometheus does
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 80}]}}
    related:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web-1, labels: {app: web}}
        spec: {containers: [{name: app, ports: [{name: http-promo, containerPort: 8080}]}]}
    expect: {status: Degraded, warnings: []}
