apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: accepted
    object:
      apiVersion: apisix.apache.org/v2
      kind: ApisixRoute
      status: {conditions: [{type: Accepted, status: "True"}]}
    expect: {status: Ready, rule: accepted}
  - name: the gateway refused it
    object:
      apiVersion: apisix.apache.org/v2
      kind: ApisixRoute
      status: {conditions: [{type: Accepted, status: "False", reason: SyncFailed}]}
    expect: {status: Degraded, rule: refused}
  - name: synced by version 1
    object:
      apiVersion: apisix.apache.org/v2
      kind: ApisixRoute
      status: {conditions: [{type: ResourcesAvailable, status: "True"}]}
    expect: {status: Ready, rule: synced}
  - name: refused by version 1
    object:
      apiVersion: apisix.apache.org/v2
      kind: ApisixRoute
      status: {conditions: [{type: ResourcesAvailable, status: "False", reason: ResourceSyncAborted}]}
    expect: {status: Degraded, rule: sync-failed}
