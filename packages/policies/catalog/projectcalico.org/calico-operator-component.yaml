apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: calico-operator-component
spec:
  description: A component of the Tigera operator is ready once it is available and neither rolling out nor degraded.
  sources:
    - https://github.com/tigera/operator/blob/HEAD/api/v1/tigerastatus_types.go
    - https://github.com/tigera/operator/blob/HEAD/pkg/controller/status/status.go
  match:
    - {group: operator.tigera.io, kind: APIServer}
    - {group: operator.tigera.io, kind: Goldmane}
    - {group: operator.tigera.io, kind: Installation}
    - {group: operator.tigera.io, kind: TigeraStatus}
    - {group: operator.tigera.io, kind: Whisker}
  rules:
    # The operator also reports Degraded while it waits for something that it depends on.
    - name: awaiting-dependency
      when: isTrue('Degraded') && condition('Degraded').reason == 'ResourceNotReady'
      status: Progressing
    - name: degraded
      when: isTrue('Degraded')
      status: Degraded
    - name: rolling-out
      when: isTrue('Progressing')
      status: Progressing
    - name: available
      when: "isTrue(kind == 'TigeraStatus' ? 'Available' : 'Ready')"
      status: Ready
    - name: not-available-yet
      status: Progressing
      message: Waiting for the Tigera operator
  warnings:
    # The operator appends its warnings to this message.
    - name: operator-warning
      when: "['Available', 'Ready'].exists(name, condition(name).message.startsWith('All objects available;'))"
