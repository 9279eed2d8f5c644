apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: warnings do not block
    object: {apiVersion: velero.io/v1, kind: Backup, status: {phase: Completed, warnings: 2}}
    expect: {status: Ready, rule: completed, message: 2 warnings}
  - name: invalid
    object:
      apiVersion: velero.io/v1
      kind: Restore
      status: {phase: FailedValidation, validationErrors: [no such backup]}
    expect: {status: Failed, rule: invalid, message: no such backup}
  - name: failed
    object: {apiVersion: velero.io/v1, kind: Backup, status: {phase: Failed, failureReason: server restarted}}
    expect: {status: Failed, rule: failed, message: server restarted}
  - name: cancelled upload
    object: {apiVersion: velero.io/v2alpha1, kind: DataUpload, status: {phase: Canceled}}
    expect: {status: Failed, rule: failed}
  - name: some items failed
    object: {apiVersion: velero.io/v1, kind: Backup, status: {phase: PartiallyFailed, errors: 3}}
    expect: {status: Failed, rule: partially-failed, message: 3 errors}
  - name: finalizing after errors
    object: {apiVersion: velero.io/v1, kind: Backup, status: {phase: FinalizingPartiallyFailed}}
    expect: {status: Degraded, rule: finishing-with-errors}
  - name: being deleted
    object: {apiVersion: velero.io/v1, kind: Backup, status: {phase: Deleting}}
    expect: {status: Terminating, rule: deleting}
  - name: uploading
    object: {apiVersion: velero.io/v1, kind: Backup, status: {phase: WaitingForPluginOperations}}
    expect: {status: Progressing, rule: running}
  - name: some objects were there already
    object: {apiVersion: velero.io/v1, kind: Restore, status: {phase: Completed, warnings: 3}}
    expect: {status: Ready, warnings: [completed-with-warnings]}
  - name: a hook that may fail has failed
    object:
      apiVersion: velero.io/v1
      kind: Restore
      status: {phase: Completed, hookStatus: {hooksAttempted: 2, hooksFailed: 1}}
    expect: {status: Ready, warnings: [hooks-failed]}
