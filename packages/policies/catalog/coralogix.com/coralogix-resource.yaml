apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: coralogix-resource
spec:
  description: A Coralogix resource is ready once the operator has synced it to the Coralogix account.
  sources:
    - https://github.com/coralogix/coralogix-operator/blob/HEAD/internal/utils/conditions.go
  match:
    - {group: coralogix.com, kind: "*"}
  # It watches a workload, which starts without it.
  prerequisite: false
  rules:
    - name: synced
      when: isTrue('RemoteSynced')
      status: Ready
    - name: sync-failed
      when: isFalse('RemoteSynced')
      status: Degraded
    - name: not-synced-yet
      status: Progressing
      message: Waiting for the operator to sync it to Coralogix
