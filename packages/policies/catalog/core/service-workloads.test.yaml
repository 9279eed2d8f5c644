apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: its workload is scaled to zero
    object: {apiVersion: v1, kind: Service, metadata: {name: shop}, spec: {selector: {app: web}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {replicas: 0, template: {metadata: {labels: {app: web, tier: front}}}}
      - apiVersion: networking.k8s.io/v1
        kind: Ingress
        metadata: {name: shop}
        spec: {defaultBackend: {service: {name: shop, port: {number: 80}}}}
        status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    expect: {status: Ready, warnings: []}
  - name: its Pods are not there yet
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}}}
    related:
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: web}
        spec: {replicas: 2, template: {metadata: {labels: {app: web}}}}
    expect: {status: Ready, warnings: []}
  - name: its DaemonSet has no nodes
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}}}
    related:
      - apiVersion: apps/v1
        kind: DaemonSet
        metadata: {name: gpu}
        spec: {template: {metadata: {labels: {app: web}}}}
    expect: {status: Ready, warnings: []}
  - name: its Rollout is at zero
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec: {selector: {app: web, rollouts-pod-template-hash: a}}
    related:
      - apiVersion: argoproj.io/v1alpha1
        kind: Rollout
        metadata: {name: web}
        spec: {replicas: 0, template: {metadata: {labels: {app: web}}}}
    expect: {status: Ready, warnings: []}
  - name: it is for a Pod beyond the replicas
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: db-2}
      spec: {selector: {app: db, statefulset.kubernetes.io/pod-name: db-2}}
    related:
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: db}
        spec: {replicas: 1, template: {metadata: {labels: {app: db}}}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: it is for a Pod of a set at zero
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: first}
      spec: {selector: {statefulset.kubernetes.io/pod-name: db-0}}
    related:
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: db}
        spec: {replicas: 0, template: {metadata: {labels: {app: db}}}}
    expect: {status: Ready, warnings: []}
  - name: it is for the Pods of a CronJob
    object: {apiVersion: v1, kind: Service, metadata: {name: report}, spec: {selector: {app: report}}}
    related:
      - apiVersion: batch/v1
        kind: CronJob
        metadata: {name: nightly}
        spec: {jobTemplate: {spec: {template: {metadata: {labels: {app: report}}}}}}
      - apiVersion: networking.k8s.io/v1
        kind: Ingress
        metadata: {name: shop}
        spec: {defaultBackend: {service: {name: report, port: {number: 80}}}}
        status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    expect: {status: Ready, warnings: []}
  - name: its Job is suspended
    object:
      apiVersion: v1
      kind: Service
      metadata: {name: workers}
      spec: {selector: {job-name: work}, clusterIP: None}
    related:
      - apiVersion: batch/v1
        kind: Job
        metadata: {name: work}
        spec: {suspend: true, template: {metadata: {labels: {job-name: work}}}}
    expect: {status: Ready, warnings: []}
  - name: its Job has finished
    object: {apiVersion: v1, kind: Service, metadata: {name: work}, spec: {selector: {app: work}}}
    related:
      - {apiVersion: batch/v1, kind: Job, metadata: {name: work}, spec: {template: {metadata: {labels: {app: work}}}}}
      - {apiVersion: v1, kind: Pod, metadata: {name: work-1, labels: {app: work}}, status: {phase: Succeeded}}
    expect: {status: Ready, warnings: []}
  - name: its Job has been collected
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web, job-name: warm}}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: web}}}}
    expect: {status: Ready, warnings: [no-pods]}
  - name: only a migration has its labels
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}}}
    related:
      - {apiVersion: batch/v1, kind: Job, metadata: {name: migrate}, spec: {template: {metadata: {labels: {app: web}}}}}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: shop}}}}
    expect: {status: Degraded, rule: misses-workload, message: Deployment web has app=shop}
  - name: only an earlier revision has its labels
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}}}
    related:
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata: {name: web-a, ownerReferences: [{kind: Deployment, name: web}]}
        spec: {replicas: 0, template: {metadata: {labels: {app: web}}}}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec: {template: {metadata: {labels: {app: shop}}}}
    expect: {status: Degraded, rule: misses-workload, message: Deployment web has app=shop}
  - name: of the workloads, only Deployments may be read
    object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}}}
    related:
      pods: []
      workloads:
        - apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec: {template: {metadata: {labels: {app: shop}}}}
    expect: {status: Degraded, rule: misses-workload}
