apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: nginx-gateway-filter
spec:
  description: A SnippetsFilter is ready once every controller that reports on it has accepted it.
  sources:
    - https://github.com/nginx/nginx-gateway-fabric/blob/HEAD/apis/v1alpha1/snippetsfilter_types.go
  match:
    - {group: gateway.nginx.org, kind: SnippetsFilter}
  variables:
    controllers: status.?controllers.orValue([])
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
  rules:
    - name: refused
      when: variables.controllers.exists(controller, isFalse(controller, 'Accepted'))
      status: Degraded
    - name: accepted
      when: size(variables.controllers) > 0 && variables.controllers.all(controller, isTrue(controller, 'Accepted'))
      status: Ready
    - name: unanswered
      status: Progressing
      reason: Pending
      message: No controller has accepted the filter yet
