apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: every cluster complies
    object: {apiVersion: policy.open-cluster-management.io/v1, kind: Policy, status: {compliant: Compliant, status: [{clustername: east, compliant: Compliant}]}}
    expect: {status: Ready, rule: compliant}
  - name: one cluster does not comply
    object: {apiVersion: policy.open-cluster-management.io/v1, kind: Policy, status: {compliant: NonCompliant, status: [{clustername: east, compliant: Compliant}, {clustername: west, compliant: NonCompliant}]}}
    expect: {status: Degraded, rule: non-compliant, message: west}
  - name: one template is violated
    object: {apiVersion: policy.open-cluster-management.io/v1, kind: Policy, status: {compliant: NonCompliant, details: [{templateMeta: {name: quotas}, compliant: NonCompliant}]}}
    expect: {status: Degraded, rule: non-compliant, message: quotas}
  - name: a cluster has not reported
    object: {apiVersion: policy.open-cluster-management.io/v1, kind: Policy, status: {placement: [{placement: fleet}], status: [{clustername: east}]}}
    expect: {status: Progressing, rule: pending, message: east}
  - name: waiting for a dependency
    object: {apiVersion: policy.open-cluster-management.io/v1, kind: Policy, status: {compliant: Pending}}
    expect: {status: Progressing, rule: pending}
  - name: placed on no cluster
    object: {apiVersion: policy.open-cluster-management.io/v1, kind: Policy, status: {placement: [{placement: fleet}]}}
    expect: {status: Ready, rule: no-clusters}
  - name: disabled
    object: {apiVersion: policy.open-cluster-management.io/v1, kind: Policy, spec: {disabled: true}}
    expect: {status: Ready, rule: disabled}
  - name: the latest violation is the cause
    object: {apiVersion: policy.open-cluster-management.io/v1, kind: Policy, status: {compliant: NonCompliant, details: [{compliant: NonCompliant, templateMeta: {name: quotas}, history: [{message: no quota in shop}]}]}}
    expect: {status: Degraded, message: "quotas: no quota in shop"}
