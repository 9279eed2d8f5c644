apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cilium-network-policy
spec:
  description: A Cilium network policy is ready once the operator has found it valid, or has said nothing for 15 seconds.
  sources:
    - https://github.com/cilium/cilium/blob/HEAD/pkg/k8s/apis/cilium.io/v2/cnp_types.go
    - https://github.com/cilium/cilium/blob/HEAD/operator/pkg/networkpolicy/cell.go
    - https://github.com/cilium/cilium/blob/HEAD/operator/pkg/networkpolicy/validator.go
  match:
    - {group: cilium.io, kind: CiliumClusterwideNetworkPolicy}
    - {group: cilium.io, kind: CiliumNetworkPolicy}
  extends: cilium-optional-report
  variables:
    # Older releases can report for each node instead.
    nodeErrors: cel.bind(nodes, status.?nodes.orValue({}), nodes.map(name, nodes[name].?error.orValue('')).filter(error, error != ''))
  rules:
    - name: invalid
      when: isFalse('Valid')
      status: Degraded
    - name: valid
      when: isTrue('Valid')
      status: Ready
    - name: refused-by-node
      when: size(variables.nodeErrors) > 0
      status: Degraded
      message: ${variables.nodeErrors[0]}
