apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: aws-load-balancer-configuration
spec:
  description: Settings for AWS load balancers are ready once they exist, unless the controller refuses them.
  sources:
    - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/HEAD/controllers/gateway/listenerrule_configuration_controller.go
  match:
    - {group: gateway.k8s.aws, kind: ListenerRuleConfiguration}
    - {group: gateway.k8s.aws, kind: LoadBalancerConfiguration}
    - {group: gateway.k8s.aws, kind: TargetGroupConfiguration}
    - {group: elbv2.k8s.aws, kind: IngressClassParams}
  extends: configuration
  rules:
    - name: refused
      when: "!status.?accepted.orValue(true)"
      status: Degraded
      message: ${status.?message}
