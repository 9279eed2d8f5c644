apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: gateway-api-gateway-class
spec:
  description: A GatewayClass or a mesh is ready once its controller has accepted it.
  sources:
    - https://github.com/kubernetes-sigs/gateway-api/blob/HEAD/apis/v1/gatewayclass_types.go
  testedWith: [Traefik 3.7.1]
  match:
    - {group: gateway.networking.k8s.io, kind: GatewayClass}
    - {group: gateway.networking.x-k8s.io, kind: XMesh}
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
  rules:
    - name: accepted
      when: isTrue('Accepted')
      status: Ready
    - name: refused
      when: isFalse('Accepted') && !(condition('Accepted').reason in ['Pending', 'Waiting'])
      status: Degraded
    - name: pending
      status: Progressing
      reason: Pending
      message: Waiting for ${spec.?controllerName.orValue('a controller')} to accept it
  warnings:
    - {name: unsupported-version, when: isFalse('SupportedVersion')}
