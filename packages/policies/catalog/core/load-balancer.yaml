apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: load-balancer
spec:
  description: For kinds whose controller publishes addresses in status.loadBalancer.
  sources:
    - The OpenAPI schema that kube-apiserver 1.34 serves.
  extends: kubernetes-object
  variables:
    published: status.?loadBalancer.ingress.orValue([])
    addresses: variables.published.map(entry, entry.?ip.or(entry.?hostname).orValue('')).filter(address, address != '')
    portErrors: >-
      variables.published.map(entry, entry.?ports.orValue([]).filter(port, port.?error.orValue('') != ''))
      .filter(ports, size(ports) > 0)
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
  rules:
    - name: port-error
      when: variables.published.exists(entry, entry.?ports.hasValue()) && size(variables.portErrors) > 0
      status: Degraded
      reason: LoadBalancerPortsError
      message: "Port ${variables.portErrors[0][0].?port}: ${variables.portErrors[0][0].error}"
    - name: published
      when: size(variables.published) > 0
      status: Ready
      reason: AddressPublished
      message: "${size(variables.addresses) > 0 ? 'Published at ' + variables.addresses.join(', ') : 'Published, with a blank address'}"
