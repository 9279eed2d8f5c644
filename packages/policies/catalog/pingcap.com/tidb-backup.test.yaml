apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: running
    object:
      apiVersion: pingcap.com/v1alpha1
      kind: Backup
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {phase: Running, conditions: [{type: Running, status: "True"}]}
    expect: {status: Progressing, rule: running}
  - name: a log backup
    object: {apiVersion: pingcap.com/v1alpha1, kind: Backup, spec: {backupMode: log}, status: {phase: Running}}
    expect: {status: Ready, rule: streaming}
  - name: a paused log backup
    object: {apiVersion: pingcap.com/v1alpha1, kind: Backup, spec: {backupMode: log}, status: {phase: Paused}}
    expect: {status: Suspended, rule: stopped}
  - name: an attempt failed
    object: {apiVersion: pingcap.com/v1alpha1, kind: Backup, status: {phase: RetryFailed}}
    expect: {status: Degraded, rule: retrying}
  - name: failed
    object:
      apiVersion: pingcap.com/v1alpha1
      kind: Restore
      status:
        phase: Failed
        conditions: [{type: Running, status: "True"}, {type: Failed, status: "True", message: no such bucket}]
    expect: {status: Failed, rule: failed, message: no such bucket}
  - name: complete
    object:
      apiVersion: pingcap.com/v1alpha1
      kind: Backup
      status: {phase: Complete, conditions: [{type: Running, status: "True"}, {type: Complete, status: "True"}]}
    expect: {status: Ready, rule: complete}
