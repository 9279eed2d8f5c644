apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openshift-route
spec:
  description: A Route is ready once every router that reports on it has admitted it.
  sources:
    - https://github.com/openshift/api/blob/HEAD/route/v1/types.go
  match:
    - {group: route.openshift.io, kind: Route}
  variables:
    routers: status.?ingress.orValue([])
    refusing: variables.routers.filter(router, isFalse(router, 'Admitted'))
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
  rules:
    - name: refused
      when: size(variables.refusing) > 0
      status: Degraded
      reason: ${condition(variables.refusing[0], 'Admitted').reason}
      message: Router ${variables.refusing[0].?routerName} has not admitted the route. ${condition(variables.refusing[0], 'Admitted').message}
    - name: admitted
      when: size(variables.routers) > 0 && variables.routers.all(router, isTrue(router, 'Admitted'))
      status: Ready
      message: Every router has admitted the route
    - name: not-admitted-yet
      status: Progressing
      message: Waiting for a router to admit the route
