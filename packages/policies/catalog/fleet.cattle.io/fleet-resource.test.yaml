apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: a poll failed
    object:
      apiVersion: fleet.cattle.io/v1alpha1
      kind: GitRepo
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status:
        observedGeneration: 1
        conditions:
          - {type: Ready, status: "True"}
          - {type: GitPolling, status: "False", reason: Error}
          - {type: Reconciling, status: "False"}
          - {type: Stalled, status: "True", reason: Stalled, message: the git host timed out}
    expect: {status: Degraded, rule: stalled}
  - name: deployed
    object:
      apiVersion: fleet.cattle.io/v1alpha1
      kind: GitRepo
      status:
        commit: abc
        gitJobStatus: Current
        summary: {desiredReady: 2, ready: 2}
        conditions: [{type: Ready, status: "True"}, {type: Stalled, status: "False"}]
    expect: {status: Ready, rule: ready, warnings: []}
  - name: no cluster matches
    object:
      apiVersion: fleet.cattle.io/v1alpha1
      kind: GitRepo
      status: {commit: abc, summary: {desiredReady: 0}, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Ready, rule: ready, warnings: [no-targets]}
  - name: not cloned yet
    object:
      apiVersion: fleet.cattle.io/v1alpha1
      kind: GitRepo
      status: {summary: {desiredReady: 0}, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Progressing, rule: fetching}
  - name: refused
    object:
      apiVersion: fleet.cattle.io/v1alpha1
      kind: HelmOp
      status: {conditions: [{type: Ready, status: "True"}, {type: Accepted, status: "False", reason: Error}]}
    expect: {status: Degraded, rule: error}
  - name: a manifest is refused
    object:
      apiVersion: fleet.cattle.io/v1alpha1
      kind: Bundle
      status:
        summary: {desiredReady: 1, errApplied: 1}
        conditions: [{type: Ready, status: "False", message: no such kind}]
    expect: {status: Degraded, rule: apply-failed, message: no such kind}
  - name: changed by hand
    object:
      apiVersion: fleet.cattle.io/v1alpha1
      kind: Bundle
      status: {summary: {desiredReady: 1, modified: 1}, conditions: [{type: Ready, status: "False"}]}
    expect: {status: Degraded, rule: modified}
  - name: deploying
    object:
      apiVersion: fleet.cattle.io/v1alpha1
      kind: Bundle
      status: {summary: {desiredReady: 2, ready: 1}, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Progressing, rule: deploying}
  - name: paused
    object: {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepo, spec: {paused: true}}
    expect: {status: Suspended, rule: paused}
  - name: a poll has found a newer commit
    object: &polled
      apiVersion: fleet.cattle.io/v1alpha1
      kind: GitRepo
      status: &commits {commit: aaa111, pollingCommit: bbb222, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Progressing, rule: behind-source}
  - name: a webhook has overtaken the last poll
    object: {<<: *polled, status: {<<: *commits, webhookCommit: aaa111}}
    expect: {status: Ready}
  - name: the last poll is from before polling was turned off
    object: {<<: *polled, spec: {disablePolling: true}}
    expect: {status: Ready}
