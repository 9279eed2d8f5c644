apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready
    object:
      apiVersion: vshn.appcat.vshn.io/v1
      kind: VSHNRedis
      status:
        conditions:
          - {type: Ready, status: "True", reason: Available}
          - {type: Synced, status: "True", reason: ReconcileSuccess}
    expect: {status: Ready, rule: ready}
