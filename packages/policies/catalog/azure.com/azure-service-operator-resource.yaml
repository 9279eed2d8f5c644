apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: azure-service-operator-resource
spec:
  description: An Azure Service Operator resource is ready once Azure has reached its goal state.
  sources:
    - https://azure.github.io/azure-service-operator/guide/conditions
    - https://github.com/Azure/azure-service-operator/blob/HEAD/v2/pkg/genruntime/conditions/ready_condition_builder.go
  match:
    # Other Azure controllers share the domain. The operator's versions hold the date of an Azure API, but for a few users and groups.
    - group: "*.azure.com"
      kind: "*"
      when: apiVersion.matches('/v[a-z0-9]*20[0-9]{6}[a-z]*$') || kind == 'User' || apiVersion.startsWith('entra.azure.com/')
  extends: ready-condition
  word: condition('Ready').?severity
  rules:
    - name: given-up
      is: Error
      when: isFalse('Ready')
      status: Failed
    - name: retrying
      is: Warning
      when: isFalse('Ready') && condition('Ready').reason != 'WaitingForOwner'
      status: Degraded
