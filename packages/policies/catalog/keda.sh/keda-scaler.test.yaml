apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready and idle
    object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "False"}, {type: Fallback, status: "False"}, {type: Paused, status: "Unknown"}]}}
    expect: {status: Ready, rule: ready}
  - name: just initialised
    object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, status: {conditions: [{type: Ready, status: "Unknown"}, {type: Active, status: "Unknown"}]}}
    expect: {status: Progressing, rule: not-ready-yet}
  - name: its target is missing
    object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, status: {conditions: [{type: Ready, status: "False", reason: ScaledObjectCheckFailed, message: no such target}]}}
    expect: {status: Degraded, rule: not-ready, message: no such target}
  - name: a pause does not hide a fault
    object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, status: {conditions: [{type: Ready, status: "False"}, {type: Paused, status: "True"}]}}
    expect: {status: Degraded, rule: not-ready}
  - name: on its fallback replica count
    object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, status: {conditions: [{type: Ready, status: "True"}, {type: Fallback, status: "True", reason: FallbackExists}]}}
    expect: {status: Degraded, rule: fallback, reason: FallbackExists}
  - name: one trigger fails
    object: {apiVersion: keda.sh/v1alpha1, kind: ScaledJob, status: {conditions: [{type: Ready, status: "Unknown", reason: PartialTriggerError}]}}
    expect: {status: Degraded, rule: some-triggers-failing}
  - name: paused
    object: {apiVersion: keda.sh/v1alpha1, kind: ScaledJob, status: {conditions: [{type: Ready, status: "True"}, {type: Paused, status: "True", reason: ScaledJobPaused}]}}
    expect: {status: Suspended, rule: paused, reason: ScaledJobPaused}
  - name: its autoscaler gets no metrics
    object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, status: {conditions: [{type: Ready, status: "True"}, {type: HPAActive, status: "False", reason: HPAMetricsUnavailable}]}}
    expect: {status: Degraded, rule: autoscaler-inactive, reason: HPAMetricsUnavailable}
  - name: paused only for scaling in
    object:
      apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      metadata: {name: x, namespace: demo, generation: 1, annotations: {autoscaling.keda.sh/paused-scale-in: "true"}}
      spec: {}
      status:
        conditions:
          - {type: Ready, status: "True", reason: ScaledObjectReady}
          - {type: Active, status: "True"}
          - {type: Paused, status: "True", reason: ScaledObjectPaused}
    expect: {status: Ready, warnings: [paused-one-way]}
  - name: paused one way and at a number of replicas
    object:
      apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      metadata: {annotations: {autoscaling.keda.sh/paused-scale-out: "true", autoscaling.keda.sh/paused-replicas: "2"}}
      status: {conditions: [{type: Ready, status: "True"}, {type: Paused, status: "True"}]}
    expect: {status: Suspended, rule: paused}
  - name: a pause that KEDA has yet to see
    object:
      apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      metadata: {annotations: {autoscaling.keda.sh/paused: "true"}}
      status: {conditions: [{type: Ready, status: "True"}]}
    expect: {status: Suspended, rule: paused}
  - name: a pause that is switched off
    object:
      apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      metadata: {annotations: {autoscaling.keda.sh/paused: "false"}}
      status: {conditions: [{type: Ready, status: "True"}]}
    expect: {status: Ready, warnings: []}
  - name: a metric fails, short of the fallback's threshold
    object:
      apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      status: {health: {s0-queue: {status: Failing, numberOfFailures: 1}}, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Ready, warnings: [trigger-failing]}
