apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: argo-events-resource
spec:
  description: An EventBus, EventSource or Sensor is ready once it is deployed and all its other conditions hold.
  sources:
    - https://github.com/argoproj/argo-events/blob/HEAD/pkg/apis/events/v1alpha1/eventbus_types.go
    - https://github.com/argoproj/argo-events/blob/HEAD/pkg/apis/events/v1alpha1/sensor_types.go
  match:
    - {group: argoproj.io, kind: EventBus}
    - {group: argoproj.io, kind: EventSource}
    - {group: argoproj.io, kind: Sensor}
  variables:
    types: status.?conditions.orValue([]).map(c, c.type)
  rules:
    - name: not-deployable
      when: variables.types.exists(t, isFalse(t))
      status: Degraded
    - name: deployed
      when: variables.types.all(t, isTrue(t)) && isTrue('Deployed')
      status: Ready
    - name: deploying
      status: Progressing
      reason: ${condition('Deployed').reason}
      message: ${firstOf(condition('Deployed').message, 'Waiting to be deployed')}
