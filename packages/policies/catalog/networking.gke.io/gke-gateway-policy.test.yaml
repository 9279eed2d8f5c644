apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: attached
    object:
      apiVersion: networking.gke.io/v1
      kind: GCPBackendPolicy
      status: {conditions: [{type: Attached, status: "True"}]}
    expect: {status: Ready, rule: attached}
  - name: one ancestor refuses it
    object:
      apiVersion: networking.gke.io/v1
      kind: GCPBackendPolicy
      status:
        ancestors:
          - {conditions: [{type: Attached, status: "True"}]}
          - {conditions: [{type: Attached, status: "False", reason: Conflicted}]}
    expect: {status: Degraded, rule: refused, reason: Conflicted}
  - name: new
    object: {apiVersion: networking.gke.io/v1, kind: GCPBackendPolicy, status: {}}
    expect: {status: Progressing, rule: unattached}
