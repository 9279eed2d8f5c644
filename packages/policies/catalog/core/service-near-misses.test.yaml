apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: a Deployment of its name has another label
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: wbe}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: web}}}}
    expect:
      status: Degraded
      rule: misses-workload
      message: No Pod has the labels app=wbe; Deployment web has app=web
  - name: a StatefulSet of its name lacks a label
    object: {apiVersion: v1, kind: Service, metadata: {name: db}, spec: {selector: {app: db, tier: data}}}
    related:
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: db}
        spec: {template: {metadata: {labels: {app: db}}}}
    expect: {status: Degraded, rule: misses-workload, message: StatefulSet db has no label tier}
  - name: a DaemonSet of its name is another component
    object: {apiVersion: v1, kind: Service, metadata: {name: logs}, spec: {selector: {app: logs, component: agent}}}
    related:
      - apiVersion: apps/v1
        kind: DaemonSet
        metadata: {name: logs}
        spec: {template: {metadata: {labels: {app: logs, component: node}}}}
    expect: {status: Degraded, rule: misses-workload, message: has component=node}
  - name: a Rollout of its name, at zero
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}}}
    related:
      - apiVersion: argoproj.io/v1alpha1
        kind: Rollout
        metadata: {name: web}
        spec: {replicas: 0, template: {metadata: {labels: {app: shop}}}}
    expect: {status: Degraded, rule: misses-workload, message: Rollout web has app=shop}
  - name: a bare Pod of its name
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}}}
    related:
      - {apiVersion: v1, kind: Pod, metadata: {name: web, labels: {run: shop}}}
    expect: {status: Degraded, rule: misses-workload, message: Pod web has no label app}
  - name: the names differ only in their kinds
    object: {apiVersion: v1, kind: Service, metadata: {name: web-service}, spec: {selector: {app: front}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web-deployment}
        spec: {template: {metadata: {labels: {app: shop}}}}
      - {apiVersion: apps/v1, kind: Deployment, metadata: {name: db}, spec: {template: {metadata: {labels: {app: db}}}}}
    expect: {status: Degraded, rule: misses-workload, message: web-deployment has app=shop}
  - name: a StatefulSet names it
    object: {apiVersion: v1, kind: Service, metadata: {name: peers}, spec: {selector: {app: store}, clusterIP: None}}
    related:
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: db}
        spec: {serviceName: peers, template: {metadata: {labels: {app: db}}}}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: web}}}}
    expect: {status: Degraded, rule: misses-workload, message: StatefulSet db has app=db}
  - name: a value is misspelt, beside a Service that is right
    object: {apiVersion: v1, kind: Service, metadata: {name: admin}, spec: {selector: {app: shpo}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: shop}}}}
      - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: shop}}}
    expect: {status: Degraded, rule: misses-workload, message: Deployment web has app=shop}
  - name: the workload's value is misspelt
    object: {apiVersion: v1, kind: Service, metadata: {name: shop-http}, spec: {selector: {app: shop}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: Shop}}}}
    expect: {status: Degraded, rule: misses-workload, message: has app=Shop}
  - name: a key is misspelt
    object: {apiVersion: v1, kind: Service, metadata: {name: front}, spec: {selector: {app: shop, teir: web}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: shop, tier: web}}}}
    expect: {status: Degraded, rule: misses-workload, message: has no label teir}
  - name: the name is under another usual key
    object: {apiVersion: v1, kind: Service, metadata: {name: front}, spec: {selector: {app: shop}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app.kubernetes.io/name: shop}}}}
    expect: {status: Degraded, rule: misses-workload, message: has no label app}
  - name: one label differs from a workload that nothing serves
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: front}
      spec: {selector: {app: shop, env: prod}, ports: [{port: 80, targetPort: 8080}]}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          template:
            metadata: {labels: {app: shop, env: staging}}
            spec: {containers: [{name: app, ports: [{containerPort: 8080}]}]}
    expect: {status: Degraded, rule: misses-workload, message: has env=staging}
  - name: it asks for one label too many
    object: {apiVersion: v1, kind: Service, metadata: {name: front}, spec: {selector: {app: shop, tier: web}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: server}
        spec: {template: {metadata: {labels: {app: shop}}}}
    expect: {status: Degraded, rule: misses-workload, message: has no label tier}
  - name: the application's name has grown
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: front}
      spec: {selector: {app: shop}, ports: [{port: 80, targetPort: 8080}]}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          template:
            metadata: {labels: {app: shop-v2}}
            spec: {containers: [{name: app, ports: [{containerPort: 8080}]}]}
    expect: {status: Degraded, rule: misses-workload, message: has app=shop-v2}
  - name: it was switched to a colour that is not there
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web, colour: green}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web-blue}
        spec: {template: {metadata: {labels: {app: web, colour: blue}}}}
    expect: {status: Degraded, rule: misses-workload, message: has colour=blue}
  - name: a role that is fixed in the template
    object: {apiVersion: v1, kind: Service, metadata: {name: cache}, spec: {selector: {app: cache, role: master}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: cache}
        spec: {template: {metadata: {labels: {app: cache, role: replica}}}}
    expect: {status: Degraded, rule: misses-workload, message: has role=replica}
  - name: a role that is won does not excuse another label
    object: {apiVersion: v1, kind: Service, metadata: {name: db}, spec: {selector: {app: bd, role: master}}}
    related:
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: db}
        spec: {template: {metadata: {labels: {app: db}}}}
    expect: {status: Degraded, rule: misses-workload, message: has app=db}
  - name: the other colour is live
    object: {apiVersion: v1, kind: Service, metadata: {name: web-next}, spec: {selector: {app: web, colour: green}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web-blue}
        spec: {template: {metadata: {labels: {app: web, colour: blue}}}}
      - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web, colour: blue}}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: it is named for a canary that is not running
    object: {apiVersion: v1, kind: Service, metadata: {name: web-canary}, spec: {selector: {app: web, track: canary}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: web, track: stable}}}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: it is named for a version that is not running
    object: {apiVersion: v1, kind: Service, metadata: {name: web-v2}, spec: {selector: {app: web, version: v2}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web-v1}
        spec: {template: {metadata: {labels: {app: web, version: v1}}}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: it previews a colour that is not running
    object: {apiVersion: v1, kind: Service, metadata: {name: web-preview}, spec: {selector: {app: web, colour: green}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web-blue}
        spec: {template: {metadata: {labels: {app: web, colour: blue}}}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: its zone is switched off
    object: {apiVersion: v1, kind: Service, metadata: {name: second}, spec: {selector: {app: web, zone: east-1b}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: web, zone: east-1a}}}}
      - {apiVersion: v1, kind: Service, metadata: {name: first}, spec: {selector: {zone: east-1a}}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: only the component that is switched off has that label
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: shop-http}
      spec: {selector: {app: shop, component: gateway}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: shop}
        spec: {template: {metadata: {labels: {app: shop}}}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: its shard is switched off
    object: {apiVersion: v1, kind: Service, metadata: {name: shard-b}, spec: {selector: {app: shard-b}}}
    related:
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: shard-a}
        spec: {template: {metadata: {labels: {app: shard-a}}}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: its component is switched off
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: shop-http}
      spec: {selector: {app: shop, component: gateway}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: shop}
        spec: {template: {metadata: {labels: {app: shop, component: worker}}}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: its application is switched off in a release
    object: {apiVersion: v1, kind: Service, metadata: {name: shop-cache}, spec: {selector: {app: redis, release: shop}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: shop}
        spec: {template: {metadata: {labels: {app: web, release: shop}}}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: a sibling with nearly its name has a Service of its own
    object: {apiVersion: v1, kind: Service, metadata: {name: shop-app}, spec: {selector: {app: shop-app}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: shop-api}
        spec: {template: {metadata: {labels: {app: shop-api}}}}
      - {apiVersion: v1, kind: Service, metadata: {name: shop-api}, spec: {selector: {app: shop-api}}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: a worker has nearly its name, and no ports
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: shop}
      spec: {selector: {app: shop}, ports: [{port: 80, targetPort: 8080}]}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: shop-worker}
        spec: {template: {metadata: {labels: {app: shop-worker}}, spec: {containers: [{name: app}]}}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: a workload with nearly its labels serves other ports
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: front}
      spec: {selector: {app: shop, tier: web}, ports: [{port: 80, targetPort: 8080}]}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: db}
        spec:
          template:
            metadata: {labels: {app: shop, tier: data}}
            spec: {containers: [{name: app, ports: [{containerPort: 5432}]}]}
    expect: {status: Ready, warnings: [no-pods]}
  - name: Patroni has not chosen a leader
    object: {apiVersion: v1, kind: Service, metadata: {name: db}, spec: {selector: {app: db, spilo-role: master}}}
    related:
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: db}
        spec: {template: {metadata: {labels: {app: db}}}}
      - apiVersion: networking.k8s.io/v1
        kind: Ingress
        metadata: {name: shop}
        spec: {defaultBackend: {service: {name: db, port: {number: 80}}}}
        status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: Vault is sealed
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: vault}
      spec: {selector: {app: vault, vault-active: "true"}}
    related:
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: vault}
        spec: {template: {metadata: {labels: {app: vault}}}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: a sentinel has yet to promote a replica
    object: {apiVersion: v1, kind: Service, metadata: {name: cache}, spec: {selector: {app: cache, role: master}}}
    related:
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: cache}
        spec: {template: {metadata: {labels: {app: cache, role: slave}}}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: a set with roles is at zero
    object: {apiVersion: v1, kind: Service, metadata: {name: db-primary}, spec: {selector: {app: db, role: primary}}}
    related:
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: db}
        spec: {replicas: 0, template: {metadata: {labels: {app: db}}}}
    expect: {status: Ready, warnings: []}
  - name: its Pods show that something sets the label as they run
    object: {apiVersion: v1, kind: Service, metadata: {name: db}, spec: {selector: {app: db, state: serving}}}
    related:
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: db}
        spec: {template: {metadata: {labels: {app: db}}}}
      - apiVersion: v1
        kind: Pod
        metadata: {name: db-0, labels: {app: db, state: loading}, ownerReferences: [{kind: StatefulSet, name: db}]}
    expect: {status: Ready, warnings: [no-pods]}
  - name: a Rollout labels its Pods by stage
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web, stage: next}}}
    related:
      - apiVersion: argoproj.io/v1alpha1
        kind: Rollout
        metadata: {name: web}
        spec:
          strategy: {canary: {canaryMetadata: {labels: {stage: next}}}}
          template: {metadata: {labels: {app: web}}}
    expect: {status: Ready, warnings: [no-pods]}
