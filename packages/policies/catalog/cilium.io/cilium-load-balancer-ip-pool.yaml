apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cilium-load-balancer-ip-pool
spec:
  description: A load balancer IP pool is ready once the operator has found that it overlaps no other.
  sources:
    - https://github.com/cilium/cilium/blob/HEAD/Documentation/network/lb-ipam.rst
    - https://github.com/cilium/cilium/blob/HEAD/operator/pkg/lbipam/lbipam.go
  match:
    - {group: cilium.io, kind: CiliumLoadBalancerIPPool}
  # The conflict condition is rewritten when a conflict starts or ends, not for each generation; the address count is.
  staleness: ignore
  rules:
    - name: older-spec-checked
      when: condition('cilium.io/IPsTotal').?observedGeneration.optMap(seen, seen < metadata.?generation.orValue(0)).orValue(false)
      status: Progressing
      reason: Stale
      message: Generation ${metadata.generation} has not been checked yet
    - name: conflict
      when: isTrue('cilium.io/PoolConflict') || isTrue('io.cilium/conflict')
      status: Degraded
    - name: no-conflict
      when: isFalse('cilium.io/PoolConflict') || isFalse('io.cilium/conflict')
      status: Ready
      message: "${spec.?disabled.orValue(false) ? 'The pool is disabled and keeps its existing allocations' : 'The pool overlaps no other'}"
    - name: not-checked-yet
      status: Progressing
      message: Waiting for the Cilium operator to check the pool
  warnings:
    - name: exhausted
      when: condition('cilium.io/IPsAvailable').message == '0'
      message: The pool has no address left
