apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: usable
    object: {apiVersion: cilium.io/v2, kind: CiliumLoadBalancerIPPool, metadata: {generation: 2}, status: {conditions: [{type: cilium.io/PoolConflict, status: "False", observedGeneration: 1}, {type: cilium.io/IPsTotal, status: "Unknown", message: "14", observedGeneration: 2}]}}
    expect: {status: Ready, rule: no-conflict}
  - name: edited since the last check
    object: {apiVersion: cilium.io/v2, kind: CiliumLoadBalancerIPPool, metadata: {generation: 3}, status: {conditions: [{type: cilium.io/PoolConflict, status: "False", observedGeneration: 1}, {type: cilium.io/IPsTotal, status: "Unknown", message: "14", observedGeneration: 2}]}}
    expect: {status: Progressing, rule: older-spec-checked}
  - name: disabled
    object: {apiVersion: cilium.io/v2, kind: CiliumLoadBalancerIPPool, spec: {disabled: true}, status: {conditions: [{type: cilium.io/PoolConflict, status: "False"}]}}
    expect: {status: Ready, rule: no-conflict, message: disabled}
  - name: overlapping
    object: {apiVersion: cilium.io/v2, kind: CiliumLoadBalancerIPPool, status: {conditions: [{type: cilium.io/PoolConflict, status: "True", reason: cidr_overlap, message: overlaps pool east}]}}
    expect: {status: Degraded, rule: conflict, message: overlaps pool east}
  - name: new
    object: {apiVersion: cilium.io/v2, kind: CiliumLoadBalancerIPPool}
    expect: {status: Progressing, rule: not-checked-yet}
  - name: every address is in use
    object:
      apiVersion: cilium.io/v2
      kind: CiliumLoadBalancerIPPool
      status:
        conditions:
          - {type: cilium.io/PoolConflict, status: "False"}
          - {type: cilium.io/IPsAvailable, status: Unknown, reason: noreason, message: "0"}
    expect: {status: Ready, warnings: [exhausted]}
