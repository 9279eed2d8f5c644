apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: helm-release
spec:
  description: >-
    A Helm release is ready once its latest revision is deployed. No cluster serves this kind: `--helm-release` makes the
    object from Helm's storage, and `status.hooks` holds the hooks that the revision has run. A revision that fails
    during a wait stays the object, and `status.undone` then says what has followed it.
  sources:
    - https://github.com/helm/helm/tree/main/pkg/action
  match:
    - {group: helm.sh, kind: Release}
  word: status.?phase
  variables:
    revision: "'Revision ' + string(status.?revision.orValue(0))"
    rollback: "status.?description.orValue('').startsWith('Rollback to ') ? ': ' + status.description : ''"
    hooks: >-
      status.?hooks.orValue([]).map(h, {'phase': h.phase, 'title': h.events.join(',') + ' hook ' + h.kind + '/' + h.name})
    failedHooks: variables.hooks.filter(h, h.phase == 'Failed').map(h, h.title)
    runningHooks: variables.hooks.filter(h, h.phase == 'Running').map(h, h.title)
    failure: >-
      variables.revision + ' failed' + (size(variables.failedHooks) > 0 ? ' in its ' + variables.failedHooks.join(' and ') : '')
      + ': ' + status.?description.orValue('')
  revision: "[string(status.revision), status.?chartVersion.orValue('')]"
  # It is the release that waits for its objects.
  prerequisite: false
  warnings:
    - name: rolled-back
      description: The latest revision is a rollback from one that failed. `verify` fails it.
      when: has(status.rolledBackFrom)
      message: Revision ${status.rolledBackFrom} failed, and has been rolled back
  rules:
    # What has come since may well be deployed, but it is not what the wait began with.
    - name: undone
      is: failed
      when: status.?undone.hasValue()
      status: Failed
      final: true
      reason: "${size(variables.failedHooks) > 0 ? 'HookFailed' : 'ReleaseFailed'}"
      message: ${variables.failure}; ${status.undone}
    - name: deployed
      is: deployed
      status: Ready
      reason: Deployed
      message: ${variables.revision} is deployed${variables.rollback}
    - name: hook-failed
      is: failed
      when: size(variables.failedHooks) > 0
      status: Failed
      reason: HookFailed
      message: ${variables.failure}
    - name: failed
      is: failed
      status: Failed
      reason: ReleaseFailed
      message: ${variables.failure}
    - name: hook-running
      is: [pending-install, pending-upgrade, pending-rollback]
      when: size(variables.runningHooks) > 0
      status: Progressing
      reason: HookRunning
      message: ${variables.revision} is ${word}, and last started its ${variables.runningHooks.join(' and ')}
    - name: pending
      is: [pending-install, pending-upgrade, pending-rollback, superseded]
      status: Progressing
      reason: Pending
      message: ${variables.revision} is ${word}
    - name: uninstalling
      is: uninstalling
      status: Terminating
      reason: Uninstalling
      message: The release is being uninstalled
    - name: unknown
      status: Unknown
      reason: UnknownState
      message: ${firstOf(status.?description, 'Helm does not know how the release stands')}
