apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: istio-operator
spec:
  description: An IstioOperator is ready once the in-cluster operator reports all its components healthy.
  sources:
    - https://github.com/istio/api/blob/5cd1a9748320781b3f7e47b6039af033fc6781f0/operator/v1alpha1/operator.proto
  match:
    - {group: install.istio.io, kind: IstioOperator}
  # A protobuf enum, written by name or by number.
  word: string(status.?status.orValue('NONE'))
  variables:
    components: status.?componentStatus.orValue({})
    unhealthy: >-
      variables.components
        .filter(name, !(string(variables.components[name].?status.orValue('NONE')) in ['HEALTHY', '3']))
        .map(name, name + ' is ' + string(variables.components[name].?status.orValue('NONE')) +
          variables.components[name].?error.optMap(error, ' (' + error + ')').orValue(''))
        .join('; ')
  rules:
    - name: error
      is: [ERROR, "4", ACTION_REQUIRED, "5"]
      status: Degraded
      message: ${status.?message.orValue(variables.unhealthy)}
    - {name: healthy, is: [HEALTHY, "3"], status: Ready, message: All components are healthy}
    - name: reconciling
      status: Progressing
      message: ${firstOf(variables.unhealthy, 'Waiting for the Istio operator')}
