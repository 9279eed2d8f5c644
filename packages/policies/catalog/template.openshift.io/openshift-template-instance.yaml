apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openshift-template-instance
spec:
  description: A TemplateInstance is ready once the objects of its template are. It is not tried again after a failure.
  sources:
    - https://github.com/openshift/api/blob/HEAD/template/v1/types.go
  match:
    - {group: template.openshift.io, kind: TemplateInstance}
  extends: ready-condition
  rules:
    - name: failed
      when: isTrue('InstantiateFailure')
      status: Failed
      final: true
