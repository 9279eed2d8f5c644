apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: system-upgrade-plan
spec:
  description: An upgrade plan is ready once its latest version has been applied to every node that it selects.
  sources:
    - https://github.com/rancher/system-upgrade-controller/blob/HEAD/pkg/apis/upgrade.cattle.io/v1/types.go
    - https://github.com/rancher/system-upgrade-controller/blob/HEAD/pkg/upgrade/handle_upgrade.go
  match:
    - {group: upgrade.cattle.io, kind: Plan}
  variables:
    applying: status.?applying.orValue([])
  rules:
    - name: invalid
      when: isFalse('Validated') || isFalse('LatestResolved')
      status: Degraded
    # A plan reports no generation, but it does repeat the version, with "-" in place of "+".
    - name: version-not-seen
      when: spec.?version.orValue('') != '' && spec.version.replace('+', '-') != status.?latestVersion.orValue('')
      status: Progressing
      reason: Stale
      message: The controller has not taken up version ${spec.version}
    - name: job-failed
      when: isFalse('Complete') && condition('Complete').reason.matches('Failed|Error')
      status: Degraded
    - name: applying
      when: size(variables.applying) > 0
      status: Progressing
      message: Applying ${status.?latestVersion} to ${variables.applying.join(', ')}
    - name: complete
      when: isTrue('Complete')
      status: Ready
    - name: waiting
      status: Progressing
      reason: ${condition('Complete').reason}
      message: ${firstOf(condition('Complete').message, 'Waiting for the Complete condition')}
