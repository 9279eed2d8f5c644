apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: datadog-agent
spec:
  description: A DatadogAgent is ready once the Pods of all its components are updated and available.
  sources:
    - https://github.com/DataDog/datadog-operator/blob/HEAD/pkg/condition/condition.go
  match:
    - {group: datadoghq.com, kind: DatadogAgent}
  variables:
    reported: "['agent', 'clusterAgent', 'clusterChecksRunner', 'otelAgentGateway'].filter(name, status[?name].hasValue())"
    failed: variables.reported.filter(name, status[name].?state.orValue('') == 'Failed')
    # Running means only that one Pod is ready. A DaemonSet and a Deployment name their counts differently.
    waiting: >-
      variables.reported.filter(name, cel.bind(part, status[name], part.?state.orValue('') != 'Running'
      || part.?available.or(part.?availableReplicas).orValue(0) < part.?desired.or(part.?replicas).orValue(0)
      || part.?upToDate.or(part.?updatedReplicas).optMap(n, n < part.?desired.or(part.?replicas).orValue(0)).orValue(false)))
  rules:
    - name: reconcile-error
      when: isTrue('DatadogAgentReconcileError')
      status: Degraded
    - name: component-failed
      when: size(variables.failed) > 0
      status: Degraded
      message: The operator could not deploy ${variables.failed.join(', ')}
    - name: rolling-out
      when: size(variables.waiting) > 0
      status: Progressing
      message: Waiting for the Pods of ${variables.waiting.join(', ')}
    - name: running
      when: size(variables.reported) > 0
      status: Ready
      message: All Pods of ${variables.reported.join(', ')} are available
    - name: not-deployed-yet
      status: Progressing
      message: Waiting for the operator to deploy the agents
  warnings:
    - name: setting-not-applied
      when: isTrue('FeatureNotSupportedOnProvider') || isTrue('OverrideReconcileConflict')
