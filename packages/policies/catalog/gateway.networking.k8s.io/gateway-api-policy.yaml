apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: gateway-api-policy
spec:
  description: A backend policy is ready once every ancestor that reports on it has accepted it.
  sources:
    - https://github.com/kubernetes-sigs/gateway-api/blob/HEAD/apis/v1/policy_types.go
  testedWith: [Traefik 3.7.1]
  match:
    - {group: gateway.networking.k8s.io, kind: BackendTLSPolicy}
    - {group: gateway.networking.k8s.io, kind: BackendLBPolicy}
    - {group: gateway.networking.x-k8s.io, kind: XBackendTrafficPolicy}
    - {group: gateway.networking.x-k8s.io, kind: XBackend}
  extends: gateway-api-attachment
  variables:
    unanswered: variables.entries.filter(entry, !isTrue(entry, 'Accepted'))
  rules:
    - name: ancestor-pending
      when: size(variables.faults) == 0 && size(variables.unanswered) > 0
      status: Progressing
      reason: Pending
      message: Not accepted yet by ${variables.unanswered.map(entry, entry.?ancestorRef.name.or(entry.?parentRef.name).orValue('a parent')).join(', ')}
