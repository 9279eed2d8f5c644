apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: apisix-resource
spec:
  description: An APISIX resource is ready once the controller has accepted it and sent it to the gateway.
  sources:
    - https://github.com/apache/apisix-ingress-controller/blob/HEAD/api/v2/shared_types.go
    - https://github.com/apache/apisix-ingress-controller/blob/v1.8.4/pkg/providers/utils/status.go
  match:
    - {group: apisix.apache.org, kind: ApisixRoute}
    - {group: apisix.apache.org, kind: ApisixConsumer}
    - {group: apisix.apache.org, kind: ApisixGlobalRule}
    - {group: apisix.apache.org, kind: ApisixPluginConfig}
    - {group: apisix.apache.org, kind: ApisixTls}
  extends: accepted-condition
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
  rules:
    # Before version 2, the controller gave its condition this type.
    - name: synced
      when: "!condition('Accepted').present && isTrue('ResourcesAvailable')"
      status: Ready
    - name: sync-failed
      when: "!condition('Accepted').present && isFalse('ResourcesAvailable')"
      status: Degraded
