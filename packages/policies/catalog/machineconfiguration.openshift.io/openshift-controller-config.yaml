apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openshift-controller-config
spec:
  description: A ControllerConfig is ready once the machine configuration templates have been rendered from it.
  sources:
    - https://github.com/openshift/api/blob/HEAD/machineconfiguration/v1/types.go
  match:
    - {group: machineconfiguration.openshift.io, kind: ControllerConfig}
  rules:
    - name: failing
      when: isTrue('TemplateControllerFailing')
      status: Degraded
    - name: rendered
      when: isTrue('TemplateControllerCompleted')
      status: Ready
    - name: rendering
      status: Progressing
      message: The templates have not been rendered yet
