apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: aiven-resource
spec:
  description: An Aiven resource is ready once the operator has processed its current spec and found it running.
  sources:
    - https://github.com/aiven/aiven-operator/blob/HEAD/controllers/common.go
  match:
    - {group: aiven.io, kind: "*"}
  variables:
    running: metadata.?annotations[?'controllers.aiven.io/instance-is-running'].orValue('')
    processed: metadata.?annotations[?'controllers.aiven.io/generation-was-processed'].orValue('')
  rules:
    # The operator gives this condition the status Unknown, and removes it after a success.
    - name: error
      when: condition('Error').present
      status: Degraded
    - name: unprocessed
      when: variables.processed != string(metadata.?generation.orValue(1))
      status: Progressing
      reason: Stale
      message: The operator has not processed this spec yet
    - name: powered-off
      when: variables.running == 'false'
      status: Suspended
      message: The service is powered off
    - name: running
      when: variables.running == 'true'
      status: Ready
      message: It is running at Aiven
    - name: starting
      status: Progressing
      message: It is not running at Aiven yet
