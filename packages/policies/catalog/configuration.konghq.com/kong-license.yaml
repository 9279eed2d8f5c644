apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kong-license
spec:
  description: A KongLicense is ready once every controller that reports on it has applied it.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/configuration.konghq.com
  match:
    - {group: configuration.konghq.com, kind: KongLicense}
  variables:
    controllers: status.?controllers.orValue([])
  rules:
    - name: programmed
      when: size(variables.controllers) > 0 && variables.controllers.all(controller, isTrue(controller, 'Programmed'))
      status: Ready
    - name: pending
      status: Progressing
      reason: Pending
      message: Not every controller has applied the licence
