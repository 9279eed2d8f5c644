apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: trident-backend-config
spec:
  description: A backend configuration is ready once it is bound and its last operation succeeded.
  sources:
    - https://github.com/NetAppDocs/trident/blob/HEAD/trident-use/backend-kubectl.adoc
  match:
    - {group: trident.netapp.io, kind: TridentBackendConfig}
  variables:
    phase: status.?phase.orValue('')
    operation: status.?lastOperationStatus.orValue('')
  message: ${status.?message}
  rules:
    - name: failing
      when: variables.operation == 'Failed' || variables.phase in ['Lost', 'Unknown']
      status: Degraded
    - name: bound
      when: variables.phase == 'Bound' && variables.operation == 'Success'
      status: Ready
    - name: binding
      status: Progressing
