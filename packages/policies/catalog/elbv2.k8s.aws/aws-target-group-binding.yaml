apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: aws-target-group-binding
spec:
  description: >-
    A TargetGroupBinding is ready once the controller has registered its targets. Their health is not reported here.
  sources:
    - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/HEAD/controllers/elbv2/targetgroupbinding_controller.go
  match:
    - {group: elbv2.k8s.aws, kind: TargetGroupBinding}
  extends: observed-generation
  rules:
    - name: error
      when: isFalse('Ready')
      status: Degraded
