apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: keptn-analysis
spec:
  description: A Keptn Analysis is ready once it has completed with a pass or a warning.
  sources:
    - https://github.com/keptn/lifecycle-toolkit/blob/HEAD/metrics-operator/api/v1/analysis_types.go
  match:
    - {group: metrics.keptn.sh, kind: Analysis}
  # It watches a workload, which starts without it.
  prerequisite: false
  rules:
    - name: analysing
      when: status.?state.orValue('') != 'Completed'
      status: Progressing
      message: The analysis has not completed
    - name: passed
      when: status.?pass.orValue(false) || status.?warning.orValue(false)
      status: Ready
      final: true
      message: "${status.?pass.orValue(false) ? 'The objectives are met' : 'The score is within the warning range'}"
    - name: objectives-missed
      status: Failed
      final: true
      message: The objectives are not met
