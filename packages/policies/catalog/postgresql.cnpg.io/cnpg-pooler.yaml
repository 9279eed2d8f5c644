apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cnpg-pooler
spec:
  description: A pooler's status counts scheduled Pods only, so it is ready once its Deployment is.
  sources:
    - https://github.com/cloudnative-pg/cloudnative-pg/blob/HEAD/api/v1/pooler_types.go
  match:
    - {group: postgresql.cnpg.io, kind: Pooler}
  word: status.?phase
  related:
    deployments: {group: apps, kind: Deployment, name: "${metadata.name}", required: true}
  rules:
    # In each of these the Deployment stays ready at an earlier spec.
    - name: invalid
      when: word == 'failed' || status.?error.orValue('') != ''
      status: Degraded
      message: ${firstOf(status.?error, status.?phaseReason, 'The operator cannot reconcile the pooler')}
    - name: prerequisite-missing
      is: inactive
      status: Progressing
      message: ${firstOf(status.?phaseReason, 'Waiting for its cluster, Secret or certificate')}
    - name: paused
      when: spec.?pgbouncer.paused.orValue(false)
      status: Suspended
      message: PgBouncer is paused
    - name: scheduling
      when: size(status) == 0 || status.?instances.orValue(0) != spec.?instances.orValue(1)
      status: Progressing
      message: ${status.?instances.orValue(0)} of ${spec.?instances.orValue(1)} instances are scheduled
    - name: serving
      when: related.deployments.exists(deployment, statusOf(deployment) == 'Ready')
      status: Ready
      message: The pooler's Deployment is ready
    - name: deployment-failing
      when: related.deployments.exists(deployment, statusOf(deployment) in ['Degraded', 'Failed'])
      status: Degraded
      message: The pooler's Deployment is failing
    - name: starting
      status: Progressing
      message: Waiting for the pooler's Deployment
