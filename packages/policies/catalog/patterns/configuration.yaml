apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: configuration
spec:
  description: For kinds that are only data. They are ready once they exist, unless a controller says otherwise.
  rules:
    # Several such kinds have room for conditions, which only a later release or an optional controller fills.
    - name: reports-fault
      when: status.?conditions.hasValue() && (isFalse('Ready') || isFalse('Valid') || isFalse('Accepted'))
      status: Degraded
    - name: exists
      status: Ready
      message: This kind is only configuration
