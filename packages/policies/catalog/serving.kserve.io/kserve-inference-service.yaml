apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kserve-inference-service
spec:
  description: An inference service is ready once its model is loaded and every component serves its latest revision.
  sources:
    - https://github.com/kserve/kserve/blob/HEAD/pkg/apis/serving/v1beta1/inference_service_status.go
  match:
    - {group: serving.kserve.io, kind: InferenceService}
  extends: ready-condition
  # status.observedGeneration is copied from a child Deployment or Knative Service.
  staleness: ignore
  word: status.?modelStatus.transitionStatus
  variables:
    components: "['Predictor', 'CanaryPredictor', 'Transformer', 'Explainer']"
    # A serverless predictor without Pods reports InProgress until a request wakes it.
    scalesToZero: spec.?predictor.minReplicas.orValue(1) == 0 && isTrue('PredictorConfigurationReady')
  rules:
    - name: stopped
      when: isTrue('Stopped')
      status: Suspended
      message: The service is stopped
    - name: revision-failed
      when: variables.components.exists(part, isFalse(part + 'ConfigurationReady'))
      status: Degraded
    - name: model-blocked
      is: [BlockedByFailedLoad, InvalidSpec]
      status: Degraded
      reason: ${status.modelStatus.?lastFailureInfo.reason.orValue(word)}
      message: ${status.modelStatus.?lastFailureInfo.message.orValue('The model could not be loaded')}
    - name: component-failed
      when: >-
        variables.components.exists(part, isFalse(part + 'Ready')
        && condition(part + 'Ready').reason in ['RevisionFailed', 'RevisionMissing', 'ProgressDeadlineExceeded', 'FailedCreate'])
      status: Degraded
    # Ready itself covers only the predictor and the ingress.
    - name: component-not-ready
      when: variables.components.exists(part, condition(part + 'Ready').present && !isTrue(part + 'Ready'))
      status: Progressing
    - name: model-loading
      is: InProgress
      when: "!variables.scalesToZero"
      status: Progressing
      message: Waiting for the model to load
