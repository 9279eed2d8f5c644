apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kong-configuration
spec:
  description: The controller writes no status on plugins and settings, although the plugins' schema has room for one.
  sources:
    - https://github.com/Kong/kubernetes-ingress-controller/blob/HEAD/internal/controllers/configuration/zz_generated.controllers.go
  match:
    - {group: configuration.konghq.com, kind: KongPlugin}
    - {group: configuration.konghq.com, kind: KongClusterPlugin}
    - {group: configuration.konghq.com, kind: KongIngress}
    - {group: configuration.konghq.com, kind: IngressClassParameters}
  extends: configuration
  rules:
    - name: invalid
      when: isFalse('Programmed') && condition('Programmed').reason != 'Pending'
      status: Degraded
