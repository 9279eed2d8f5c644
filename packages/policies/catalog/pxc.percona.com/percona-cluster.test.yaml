apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready
    object: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, status: {state: ready}}
    expect: {status: Ready, rule: ready}
  - name: a list of errors
    object:
      apiVersion: pxc.percona.com/v1
      kind: PerconaXtraDBCluster
      status: {state: error, message: [no secret, no volume]}
    expect: {status: Degraded, rule: error, message: "no secret; no volume"}
  - name: one error
    object: {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDB, status: {state: Error, message: no primary}}
    expect: {status: Degraded, rule: error, message: no primary}
  - name: paused
    object: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, spec: {pause: true}, status: {state: paused}}
    expect: {status: Suspended, rule: paused}
  - name: on the way to paused
    object: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, spec: {pause: true}, status: {state: stopping}}
    expect: {status: Progressing, rule: stopping}
  - name: asked to pause a moment ago
    object: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, spec: {pause: true}, status: {state: ready}}
    expect: {status: Progressing, rule: stopping}
  - name: starting
    object:
      apiVersion: pxc.percona.com/v1
      kind: PerconaXtraDBCluster
      status: {state: initializing, ready: 2, size: 5}
    expect: {status: Progressing, rule: initializing, message: 2 of 5}
  - name: shutting down against its spec
    object: {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDB, spec: {pause: false}, status: {state: stopping}}
    expect: {status: Degraded, rule: stopping-unasked}
  - name: an error in a new spec
    object:
      apiVersion: pxc.percona.com/v1
      kind: PerconaXtraDBCluster
      metadata: {generation: 2}
      status: {observedGeneration: 1, state: error, message: [unsafe size]}
    expect: {status: Degraded, rule: error, message: unsafe size}
  - name: a change not yet seen
    object:
      apiVersion: pxc.percona.com/v1
      kind: PerconaXtraDBCluster
      metadata: {generation: 2}
      status: {observedGeneration: 1, state: ready}
    expect: {status: Progressing, reason: Stale}
