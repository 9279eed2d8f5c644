apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: contour-resource
spec:
  description: An HTTPProxy or ExtensionService is ready once Contour has taken it in without errors.
  sources:
    - https://github.com/projectcontour/contour/blob/HEAD/apis/projectcontour/v1/detailedconditions.go
  match:
    - {group: projectcontour.io, kind: HTTPProxy}
    - {group: projectcontour.io, kind: ExtensionService}
  # Releases that predate the Valid condition report only this word.
  word: "condition('Valid').present ? '' : status.?currentStatus"
  variables:
    errors: condition('Valid').?errors.orValue([])
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
  rules:
    - name: invalid
      when: isFalse('Valid')
      status: Degraded
      reason: ${variables.errors.first().?reason}
      message: ${variables.errors.map(error, error.?message.orValue('')).join('; ')}
    - name: valid
      when: isTrue('Valid')
      status: Ready
    - {name: summary-invalid, is: [invalid, orphaned], status: Degraded, message: "${status.?description}"}
    - {name: summary-valid, is: valid, status: Ready, message: "${status.?description}"}
    - name: not-reconciled
      status: Progressing
      reason: NotReconciled
      message: Waiting for Contour to validate the current spec
  warnings:
    - name: contour-warning
      when: size(condition('Valid').?warnings.orValue([])) > 0
      reason: ${condition('Valid').warnings[0].?reason}
      message: ${condition('Valid').warnings[0].?message}
