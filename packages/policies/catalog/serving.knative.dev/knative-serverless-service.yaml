apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: knative-serverless-service
spec:
  description: A revision's ServerlessService is ready once requests reach its Pods, or the activator that starts them.
  sources:
    - https://github.com/knative/networking/blob/HEAD/pkg/apis/networking/v1alpha1/serverlessservice_lifecycle.go
  match:
    - {group: networking.internal.knative.dev, kind: ServerlessService}
  extends: ready-or-degraded
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
  rules:
    - name: behind-activator
      when: spec.?mode.orValue('') == 'Proxy' && !isFalse('Ready') && isTrue('ActivatorEndpointsPopulated')
      status: Ready
