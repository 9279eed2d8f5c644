apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: succeeded
    object:
      apiVersion: postgres-operator.crunchydata.com/v1beta1
      kind: PGUpgrade
      status: {conditions: [{type: Succeeded, status: "True"}]}
    expect: {status: Ready, rule: succeeded}
  - name: failed
    object:
      apiVersion: postgres-operator.crunchydata.com/v1beta1
      kind: PGUpgrade
      status: {conditions: [{type: Succeeded, status: "False", reason: PGUpgradeFailed}]}
    expect: {status: Failed, rule: failed}
  - name: waiting for the cluster to stop
    object:
      apiVersion: postgres-operator.crunchydata.com/v1beta1
      kind: PGUpgrade
      status: {conditions: [{type: Progressing, status: "False", reason: PGClusterNotShutdown}]}
    expect: {status: Progressing, rule: upgrading, reason: PGClusterNotShutdown}
