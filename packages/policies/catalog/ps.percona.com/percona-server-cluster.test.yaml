apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready
    object: {apiVersion: pgv2.percona.com/v2, kind: PerconaPGCluster, status: {state: ready}}
    expect: {status: Ready, rule: ready}
  - name: an error
    object:
      apiVersion: ps.percona.com/v1
      kind: PerconaServerMySQL
      status: {state: error, conditions: [{type: error, status: "True", message: no secret}]}
    expect: {status: Degraded, rule: error, message: no secret}
  - name: paused
    object: {apiVersion: ps.percona.com/v1, kind: PerconaServerMySQL, spec: {pause: true}, status: {state: paused}}
    expect: {status: Suspended, rule: paused}
  - name: just resumed
    object: {apiVersion: ps.percona.com/v1, kind: PerconaServerMySQL, spec: {pause: false}, status: {state: paused}}
    expect: {status: Progressing, rule: changing}
  - name: just asked to pause
    object: {apiVersion: ps.percona.com/v1, kind: PerconaServerMySQL, spec: {pause: true}, status: {state: ready}}
    expect: {status: Progressing, rule: changing}
