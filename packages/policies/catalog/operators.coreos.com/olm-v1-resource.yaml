apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: olm-v1-resource
spec:
  description: A ClusterExtension is ready once its current spec is installed, and a ClusterCatalog once its current content is served.
  sources:
    - https://github.com/operator-framework/operator-controller/blob/HEAD/api/v1/common_types.go
  match:
    - {group: olm.operatorframework.io, kind: ClusterCatalog}
    - {group: olm.operatorframework.io, kind: ClusterExtension}
  variables:
    progress: condition('Progressing')
  rules:
    - name: switched-off
      when: spec.?availabilityMode.orValue('') == 'Unavailable'
      status: Suspended
      message: The catalog has been made unavailable
    - name: blocked
      when: isFalse('Progressing') && variables.progress.reason in ['Blocked', 'InvalidConfiguration', 'ProgressDeadlineExceeded']
      status: Failed
    - name: retrying
      when: isTrue('Progressing') && variables.progress.reason == 'Retrying'
      status: Degraded
    # Only an extension that is managed in revisions has Available.
    - name: unavailable
      when: variables.progress.reason == 'Succeeded' && isFalse('Available')
      status: Degraded
    # Progressing stays True after success, with the reason Succeeded.
    - name: succeeded
      when: >-
        isTrue('Progressing') && variables.progress.reason == 'Succeeded' &&
        isTrue(kind == 'ClusterCatalog' ? 'Serving' : 'Installed')
      status: Ready
    - name: rolling-out
      status: Progressing
      reason: ${variables.progress.reason}
      message: ${firstOf(variables.progress.message, 'Waiting for OLM')}
  warnings:
    - {name: deprecated, when: isTrue('Deprecated')}
