apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kong-entity
spec:
  description: A Kong consumer, vault or custom entity is ready once it is part of the gateway's configuration.
  sources:
    - https://github.com/Kong/kubernetes-ingress-controller/blob/HEAD/internal/controllers/utils/conditions.go
  match:
    - {group: configuration.konghq.com, kind: KongConsumer}
    - {group: configuration.konghq.com, kind: KongConsumerGroup}
    - {group: configuration.konghq.com, kind: KongVault}
    - {group: configuration.konghq.com, kind: KongCustomEntity}
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
  rules:
    - name: programmed
      when: isTrue('Programmed')
      status: Ready
    - name: invalid
      when: isFalse('Programmed') && condition('Programmed').reason != 'Pending'
      status: Degraded
    - name: pending
      status: Progressing
      reason: Pending
      message: ${firstOf(condition('Programmed').message, 'The gateway has not been configured yet')}
