apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: argo-workflow
spec:
  description: A Workflow is ready once it has succeeded.
  sources:
    - https://github.com/argoproj/argo-workflows/blob/HEAD/pkg/apis/workflow/v1alpha1/workflow_phase.go
  match:
    - {group: argoproj.io, kind: Workflow}
  word: status.?phase.orValue('Pending')
  variables:
    nodes: status.?nodes.orValue({})
  rules:
    - {name: succeeded, is: Succeeded, status: Ready, final: true, message: The workflow succeeded}
    - {name: failed, is: [Failed, Error], status: Failed, final: true, reason: "${word}", message: "${status.?message}"}
    - name: suspended
      when: >-
        spec.?suspend.orValue(false) || variables.nodes.exists(id,
        variables.nodes[id].?type.orValue('') == 'Suspend' && variables.nodes[id].?phase.orValue('') == 'Running')
      status: Suspended
      message: The workflow is waiting to be resumed
    - name: running
      status: Progressing
      reason: ${word}
      message: ${status.?message.orValue('Progress is ' + status.?progress.orValue('not reported yet'))}
  warnings:
    - name: workflow-warning
      when: "['SpecWarning', 'MetricsError', 'ArtifactGCError'].exists(name, isTrue(name))"
