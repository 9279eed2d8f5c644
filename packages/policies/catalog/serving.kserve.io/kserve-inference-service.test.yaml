apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: serving
    object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, status: {modelStatus: {transitionStatus: UpToDate}, conditions: [{type: PredictorReady, status: "True"}, {type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: ready}
  - name: the observed generation is that of a child
    object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {generation: 5}, status: {observedGeneration: 2, conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: ready}
  - name: scaled to zero
    object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, spec: {predictor: {minReplicas: 0}}, status: {modelStatus: {transitionStatus: InProgress}, conditions: [{type: PredictorConfigurationReady, status: "True"}, {type: PredictorReady, status: "True"}, {type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: ready}
  - name: the old model serves while the new one loads
    object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, status: {modelStatus: {transitionStatus: InProgress}, conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Progressing, rule: model-loading}
  - name: the transformer lags
    object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, status: {conditions: [{type: PredictorReady, status: "True"}, {type: TransformerReady, status: "Unknown", reason: Deploying}, {type: Ready, status: "True"}]}}
    expect: {status: Progressing, rule: component-not-ready, reason: Deploying}
  - name: no ingress yet
    object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, status: {conditions: [{type: PredictorReady, status: "True"}, {type: IngressReady, status: "False"}, {type: Ready, status: "False"}]}}
    expect: {status: Progressing, rule: not-ready-yet}
  - name: no runtime fits
    object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, status: {modelStatus: {transitionStatus: InvalidSpec, lastFailureInfo: {reason: NoSupportingRuntime, message: unknown format}}}}
    expect: {status: Degraded, rule: model-blocked, reason: NoSupportingRuntime, message: unknown format}
  - name: a revision failed
    object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, status: {conditions: [{type: PredictorConfigurationReady, status: "False", reason: RevisionFailed, message: exit code 1}]}}
    expect: {status: Degraded, rule: revision-failed, message: exit code 1}
  - name: a Deployment passed its deadline
    object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, status: {conditions: [{type: PredictorReady, status: "False", reason: ProgressDeadlineExceeded}]}}
    expect: {status: Degraded, rule: component-failed}
  - name: stopped
    object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, status: {conditions: [{type: Ready, status: "False", reason: Stopped}, {type: Stopped, status: "True"}]}}
    expect: {status: Suspended, rule: stopped}
  - name: the predictor's Pods are forbidden
    object:
      apiVersion: serving.kserve.io/v1beta1
      kind: InferenceService
      status: {conditions: [{type: PredictorReady, status: "False", reason: FailedCreate, message: quota exceeded}]}
    expect: {status: Degraded, rule: component-failed, message: quota exceeded}
  - name: its canary is not ready
    object:
      apiVersion: serving.kserve.io/v1beta1
      kind: InferenceService
      status: {conditions: [{type: Ready, status: "True"}, {type: CanaryPredictorReady, status: "False"}]}
    expect: {status: Progressing, rule: component-not-ready}
