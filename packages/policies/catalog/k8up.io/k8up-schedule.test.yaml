apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: scheduled
    object:
      apiVersion: k8up.io/v1
      kind: Schedule
      status: {conditions: [{type: Ready, status: "True", reason: Ready}]}
    expect: {status: Ready, rule: ready}
  - name: a bad cron line
    object:
      apiVersion: k8up.io/v1
      kind: Schedule
      status: {conditions: [{type: Ready, status: "False", reason: Failed}]}
    expect: {status: Degraded, rule: not-ready}
