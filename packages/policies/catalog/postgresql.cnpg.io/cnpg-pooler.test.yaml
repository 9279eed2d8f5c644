apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: paused
    object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, spec: {pgbouncer: {paused: true}}}
    expect: {status: Suspended, rule: paused}
  - name: scaling
    object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, spec: {instances: 3}, status: {instances: 1}}
    expect: {status: Progressing, rule: scheduling, message: 1 of 3}
  - name: serving
    object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, metadata: {name: pool}, status: {instances: 1}}
    related:
      - {apiVersion: apps/v1, kind: Deployment, metadata: {name: pool, generation: 1}, spec: {replicas: 1},
         status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
           conditions: [{type: Available, status: "True"}]}}
    expect: {status: Ready, rule: serving}
  - name: its rollout timed out
    object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, metadata: {name: pool}, status: {instances: 1}}
    related:
      - {apiVersion: apps/v1, kind: Deployment, metadata: {name: pool, generation: 1}, spec: {replicas: 1},
         status: {observedGeneration: 1, conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}}
    expect: {status: Degraded, rule: deployment-failing}
  - name: no Deployment yet
    object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, metadata: {name: pool}, status: {instances: 1}}
    related: []
    expect: {status: Progressing, rule: starting}
  - name: a ready Deployment at an earlier spec
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Pooler
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {instances: 1}
      status: {instances: 1, phase: failed, phaseReason: a reference cannot be resolved}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: x, namespace: demo, generation: 1}
        spec: {replicas: 1, selector: {matchLabels: {a: b}}}
        status:
          observedGeneration: 1
          replicas: 1
          updatedReplicas: 1
          readyReplicas: 1
          availableReplicas: 1
          conditions:
            - {type: Available, status: "True"}
            - {type: Progressing, status: "True", reason: NewReplicaSetAvailable}
    expect: {status: Degraded, rule: invalid}
  - name: an invalid spec
    object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, status: {instances: 1, error: bad parameter}}
    expect: {status: Degraded, rule: invalid, message: bad parameter}
  - name: its cluster is not there
    object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, status: {instances: 1, phase: inactive}}
    expect: {status: Progressing, rule: prerequisite-missing}
