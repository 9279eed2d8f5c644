apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: metal3-event-subscription
spec:
  description: A BMCEventSubscription is ready once the BMC has given it an ID.
  sources:
    - https://github.com/metal3-io/baremetal-operator/blob/HEAD/apis/metal3.io/v1alpha1/bmceventsubscription_types.go
  match:
    - {group: metal3.io, kind: BMCEventSubscription}
  rules:
    - name: error
      when: status.?error.orValue('') != ''
      status: Degraded
      message: ${status.error}
    - name: subscribed
      when: status.?subscriptionID.orValue('') != ''
      status: Ready
      message: The BMC has the subscription
    - name: subscribing
      status: Progressing
      message: The BMC does not have the subscription yet
