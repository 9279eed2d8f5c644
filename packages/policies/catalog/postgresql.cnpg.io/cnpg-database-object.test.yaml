apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: applied
    object: {apiVersion: postgresql.cnpg.io/v1, kind: Database, status: {applied: true}}
    expect: {status: Ready, rule: applied}
  - name: a statement fails
    object: {apiVersion: postgresql.cnpg.io/v1, kind: Publication, status: {applied: false, message: no such table}}
    expect: {status: Degraded, rule: not-applied, message: no such table}
  - name: on a replica cluster
    object: {apiVersion: postgresql.cnpg.io/v1, kind: Subscription, status: {message: not primary yet}}
    expect: {status: Progressing, rule: pending, message: not primary yet}
  - name: a change that Postgres refuses
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Database
      metadata: {generation: 2}
      status: {observedGeneration: 1, applied: false, message: no such owner}
    expect: {status: Degraded, rule: not-applied, message: no such owner}
  - name: a change not yet seen
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Database
      metadata: {generation: 2}
      status: {observedGeneration: 1, applied: true}
    expect: {status: Progressing, reason: Stale}
  - name: a role
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: DatabaseRole
      metadata: {generation: 2}
      status: {observedGeneration: 2, applied: true}
    expect: {status: Ready, rule: applied}
