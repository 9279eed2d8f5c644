apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: argo-analysis
spec:
  description: An AnalysisRun or Experiment is ready once it has finished successfully.
  sources:
    - https://github.com/argoproj/argo-rollouts/blob/HEAD/pkg/apis/rollouts/v1alpha1/analysis_types.go
  match:
    - {group: argoproj.io, kind: AnalysisRun}
    - {group: argoproj.io, kind: Experiment}
  word: status.?phase.orValue('Pending')
  variables:
    message: status.?message.orValue('The ' + kind + ' is in phase ' + word)
  message: ${variables.message}
  # It watches a workload, which starts without it.
  prerequisite: false
  rules:
    - {name: successful, is: Successful, status: Ready, final: true}
    - {name: unsuccessful, is: [Failed, Error, Inconclusive], status: Failed, final: true, reason: "${word}"}
    - {name: measuring, status: Progressing, reason: "${word}"}
  warnings:
    - name: dry-run-failed
      when: "['failed', 'error', 'inconclusive'].exists(outcome, status.?dryRunSummary[?outcome].orValue(0) > 0)"
      message: A metric in dry-run mode did not pass
