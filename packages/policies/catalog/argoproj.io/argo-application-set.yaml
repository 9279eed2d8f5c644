apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: argo-application-set
spec:
  description: An ApplicationSet is ready once it has generated its Applications and finished any progressive sync.
  sources:
    - https://github.com/argoproj/argo-cd/blob/HEAD/pkg/apis/application/v1alpha1/applicationset_types.go
    - https://github.com/argoproj/argo-cd/blob/HEAD/applicationset/controllers/applicationset_controller.go
  match:
    - {group: argoproj.io, kind: ApplicationSet}
  rules:
    - name: error
      when: isTrue('ErrorOccurred')
      status: Degraded
    - name: rolling-out
      when: isTrue('RolloutProgressing')
      status: Progressing
    # Some releases drop RolloutProgressing whenever they write another condition.
    - name: steps-pending
      when: >-
        spec.?strategy.type.orValue('') == 'RollingSync' && !condition('RolloutProgressing').present
        && status.?applicationStatus.orValue([]).exists(app, app.?status.orValue('') != 'Healthy')
      status: Progressing
      message: Some Applications have not finished their step of the rolling sync
    - name: up-to-date
      when: isTrue('ResourcesUpToDate')
      status: Ready
    - name: generating
      status: Progressing
      message: Waiting for its Applications to be generated
  warnings:
    - {name: invalid-rollout-config, when: isTrue('InvalidRolloutConfig')}
