apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: everything runs
    object: {apiVersion: datadoghq.com/v2alpha1, kind: DatadogAgent, status: {agent: {state: Running, desired: 3, available: 3}, clusterAgent: {state: Running, replicas: 1, availableReplicas: 1}}}
    expect: {status: Ready, rule: running}
  - name: running on one node of three
    object: {apiVersion: datadoghq.com/v2alpha1, kind: DatadogAgent, status: {agent: {state: Running, desired: 3, available: 1}}}
    expect: {status: Progressing, rule: rolling-out, message: agent}
  - name: the cluster agent is being updated
    object: {apiVersion: datadoghq.com/v2alpha1, kind: DatadogAgent, status: {agent: {state: Running, desired: 3, available: 3}, clusterAgent: {state: Updating, replicas: 2, availableReplicas: 2}}}
    expect: {status: Progressing, rule: rolling-out, message: clusterAgent}
  - name: a Deployment cannot create Pods
    object: {apiVersion: datadoghq.com/v2alpha1, kind: DatadogAgent, status: {agent: {state: Running, desired: 3, available: 3}, clusterChecksRunner: {state: Failed}}}
    expect: {status: Degraded, rule: component-failed, message: clusterChecksRunner}
  - name: the spec cannot be applied
    object: {apiVersion: datadoghq.com/v2alpha1, kind: DatadogAgent, status: {agent: {state: Running, desired: 3, available: 3}, conditions: [{type: DatadogAgentReconcileError, status: "True", message: no credentials}]}}
    expect: {status: Degraded, rule: reconcile-error, message: no credentials}
  - name: new
    object: {apiVersion: datadoghq.com/v2alpha1, kind: DatadogAgent}
    expect: {status: Progressing, rule: not-deployed-yet}
  - name: the OpenTelemetry gateway is starting
    object: {apiVersion: datadoghq.com/v2alpha1, kind: DatadogAgent, status: {agent: {state: Running, desired: 3, available: 3}, otelAgentGateway: {state: Progressing, replicas: 1}}}
    expect: {status: Progressing, rule: rolling-out, message: otelAgentGateway}
  - name: a feature that its provider lacks
    object:
      apiVersion: datadoghq.com/v2alpha1
      kind: DatadogAgent
      status: {agent: {state: Running}, conditions: [{type: FeatureNotSupportedOnProvider, status: "True"}]}
    expect: {status: Ready, warnings: [setting-not-applied]}
  - name: old Pods remain
    object: {apiVersion: datadoghq.com/v2alpha1, kind: DatadogAgent, status: {agent: {state: Running, desired: 3, available: 3, upToDate: 1}}}
    expect: {status: Progressing, rule: rolling-out}
