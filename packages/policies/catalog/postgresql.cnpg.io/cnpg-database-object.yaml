apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cnpg-database-object
spec:
  description: A database, role, publication or subscription is ready once it has been applied in Postgres.
  sources:
    - https://github.com/cloudnative-pg/cloudnative-pg/blob/HEAD/api/v1/publication_types.go
    - https://github.com/cloudnative-pg/cloudnative-pg/blob/HEAD/api/v1/database_funcs.go
    - https://github.com/cloudnative-pg/cloudnative-pg/blob/HEAD/api/v1/databaserole_funcs.go
  match:
    - {group: postgresql.cnpg.io, kind: Database}
    - {group: postgresql.cnpg.io, kind: DatabaseRole}
    - {group: postgresql.cnpg.io, kind: Publication}
    - {group: postgresql.cnpg.io, kind: Subscription}
  # The operator records observedGeneration only on success.
  staleness: ready
  rules:
    - name: applied
      when: status.?applied.orValue(false)
      status: Ready
      message: Applied in Postgres
    - name: not-applied
      when: status.?applied.hasValue()
      status: Degraded
      message: ${status.?message}
    - name: pending
      status: Progressing
      message: ${status.?message.orValue('Waiting for the primary to apply it')}
