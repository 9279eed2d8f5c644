apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: minio-tenant
spec:
  description: A tenant is ready once it is initialized and its health check reports nothing wrong.
  sources:
    - https://github.com/minio/operator/blob/HEAD/pkg/controller/main-controller.go
    - https://github.com/minio/operator/blob/HEAD/pkg/controller/monitoring.go
  match:
    - {group: minio.min.io, kind: Tenant}
  # The operator defines its states as whole sentences.
  word: status.?currentState
  message: ${word}
  rules:
    - name: blocked
      is:
        - Another MinIO Tenant already exists in the namespace
        - Different versions across MinIO Pools
        - Pool Decommissioning Not Allowed
        - Statefulset not controlled by operator
        - Tenant credentials are not set properly
      status: Degraded
    - name: unhealthy
      is: Initialized
      when: status.?healthStatus.orValue('') in ['red', 'yellow']
      status: Degraded
      message: Health is ${status.healthStatus}. ${status.?healthMessage}
    # The state stays Initialized until the operator acts on a new pool.
    - name: pools-pending
      is: Initialized
      when: >-
        status.?pools.hasValue()
        && size(status.pools.filter(pool, pool.?state.orValue('') == 'PoolInitialized')) < size(spec.?pools.orValue([]))
      status: Progressing
      message: Waiting for every pool to be initialized
    - {name: initialized, is: Initialized, status: Ready, message: The tenant is initialized}
    - {name: provisioning, status: Progressing}
