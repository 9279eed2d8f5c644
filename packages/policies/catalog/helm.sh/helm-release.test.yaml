apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: deployed
    object: {apiVersion: helm.sh/v3, kind: Release, status: {revision: 2, phase: deployed}}
    expect: {status: Ready, rule: deployed, message: Revision 2 is deployed}
  - name: an upgrade whose hook failed
    object:
      apiVersion: helm.sh/v3
      kind: Release
      status:
        revision: 2
        phase: failed
        description: BackoffLimitExceeded
        hooks:
          - {name: settings, kind: ConfigMap, events: [pre-upgrade], phase: Succeeded}
          - {name: migrate, kind: Job, events: [pre-upgrade], phase: Failed}
    expect: {status: Failed, rule: hook-failed, message: "its pre-upgrade hook Job/migrate: BackoffLimitExceeded"}
  - name: an upgrade that ran out of time
    object: {apiVersion: helm.sh/v3, kind: Release, status: {phase: failed, description: context deadline exceeded}}
    expect: {status: Failed, rule: failed, message: deadline}
  - name: an install that waits for a hook
    object:
      apiVersion: helm.sh/v3
      kind: Release
      status: {phase: pending-install, hooks: [{name: migrate, kind: Job, events: [pre-install], phase: Running}]}
    expect: {status: Progressing, rule: hook-running, message: Job/migrate}
  - name: a rollback under way
    object: {apiVersion: helm.sh/v3, kind: Release, status: {phase: pending-rollback}}
    expect: {status: Progressing, rule: pending}
  - name: being uninstalled
    object: {apiVersion: helm.sh/v3, kind: Release, status: {phase: uninstalling}}
    expect: {status: Terminating, rule: uninstalling}
  - name: a damaged record
    object: {apiVersion: helm.sh/v3, kind: Release, status: {revision: 1, description: it cannot be read}}
    expect: {status: Unknown, rule: unknown, message: cannot be read}
  - name: an upgrade that failed during the wait, and was rolled back
    object:
      apiVersion: helm.sh/v3
      kind: Release
      status: {revision: 2, phase: failed, description: timed out, undone: revision 3 has taken its place}
    expect: {status: Failed, rule: undone, message: "Revision 2 failed: timed out; revision 3"}
  - name: a rollback from a revision that failed
    object:
      apiVersion: helm.sh/v3
      kind: Release
      status: {revision: 3, chartVersion: 1.2.0, phase: deployed, description: Rollback to 1, rolledBackFrom: 2}
    expect: {status: Ready, warnings: [rolled-back], revision: ["3", 1.2.0]}
