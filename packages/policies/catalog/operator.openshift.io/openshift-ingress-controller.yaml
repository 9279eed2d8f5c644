apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openshift-ingress-controller
spec:
  description: An IngressController is ready once its routers, load balancer and DNS records are available and nothing is rolling out.
  sources:
    - https://github.com/openshift/cluster-ingress-operator/blob/HEAD/pkg/operator/controller/ingress/status.go
  match:
    - {group: operator.openshift.io, kind: IngressController}
  rules:
    - name: not-admitted
      when: isFalse('Admitted')
      status: Degraded
    - name: degraded
      when: isTrue('Degraded')
      status: Degraded
    - name: rolling-out
      when: isTrue('Progressing') || isFalse('DeploymentReplicasAllAvailable')
      status: Progressing
    - name: scaling-up
      when: isTrue('Available') && status.?availableReplicas.orValue(0) < spec.?replicas.orValue(0)
      status: Progressing
      reason: WaitingForReplicas
      message: ${status.?availableReplicas.orValue(0)} of ${spec.replicas} routers are available
    - name: scaling-down
      when: isTrue('Available') && spec.?replicas.optMap(wanted, status.?availableReplicas.orValue(0) > wanted).orValue(false)
      status: Progressing
      reason: ScalingDown
      message: ${status.availableReplicas} routers remain, and ${spec.replicas} are wanted
    - name: available
      when: isTrue('Available')
      status: Ready
    - name: not-available-yet
      status: Progressing
      reason: ${condition('Available').reason}
      message: ${firstOf(condition('Available').message, 'Waiting for the Available condition')}
