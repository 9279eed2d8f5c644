apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: elastic-stack-config-policy
spec:
  description: A configuration policy is ready once every resource that it selects has applied it.
  sources:
    - https://github.com/elastic/cloud-on-k8s/blob/HEAD/pkg/apis/stackconfigpolicy/v1alpha1/stackconfigpolicy_types.go
  match:
    - {group: stackconfigpolicy.k8s.elastic.co, kind: StackConfigPolicy}
  word: status.?phase
  variables:
    progress: status.?readyCount.orValue('No')
  message: ${variables.progress} resources are configured
  rules:
    - name: failing
      is: [Invalid, Error, Conflict]
      status: Degraded
      reason: ${word}
      message: ${variables.progress} resources are configured; see status.details
    # The phase stays Ready while a resource's own phase is Unknown.
    - name: applied
      is: Ready
      when: status.?ready.orValue(0) == status.?resources.orValue(0)
      status: Ready
    - {name: applying, status: Progressing}
