apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: grafana-instance
spec:
  description: A Grafana instance is ready once the operator has passed its last installation stage and its Deployment has rolled out.
  sources:
    - https://github.com/grafana/grafana-operator/blob/HEAD/controllers/grafana_controller.go
  match:
    - {group: grafana.integreatly.org, kind: Grafana}
  variables:
    hosted: has(metadata.name) && !has(spec.external)
  related:
    deployment: {group: apps, kind: Deployment, name: "${metadata.name}-deployment", required: cluster}
  rules:
    - name: suspended
      when: spec.?suspend.orValue(false)
      status: Suspended
      message: Reconciliation is suspended
    - name: stage-failed
      when: status.?stageStatus.orValue('') == 'failed'
      status: Degraded
      reason: StageFailed
      message: "The stage ${status.?stage} failed: ${status.?lastMessage.orValue('the operator gives no cause')}"
    # The stages pass without waiting for a rollout.
    - name: deployment-failing
      when: variables.hosted && related.deployment.exists(deployment, statusOf(deployment) in ['Degraded', 'Failed'])
      status: Degraded
    - name: rolling-out
      when: variables.hosted && related.deployment.exists(deployment, statusOf(deployment) != 'Ready')
      status: Progressing
      message: Waiting for the Deployment to roll out
    # Only newer operators set GrafanaReady, which ties the stages to a generation.
    - name: complete
      when: >-
        status.?stage.orValue('') == 'complete' && status.?stageStatus.orValue('') == 'success'
        && (!condition('GrafanaReady').present || isTrue('GrafanaReady'))
      status: Ready
      message: Every installation stage has passed
    - name: installing
      status: Progressing
      message: ${status.?lastMessage.orValue('Waiting for the installation stages to pass')}
