apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kong-stream-ingress
spec:
  description: A TCP or UDP ingress is ready once the controller has published its address.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/configuration.konghq.com
  match:
    - {group: configuration.konghq.com, kind: TCPIngress}
    - {group: configuration.konghq.com, kind: UDPIngress}
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
  rules:
    - name: published
      when: size(status.?loadBalancer.ingress.orValue([])) > 0
      status: Ready
      message: It has an address
    - name: no-address
      status: Progressing
      message: No controller has published an address
