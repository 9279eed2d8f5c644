apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: custom-resource-definition
spec:
  description: A CustomResourceDefinition is ready once it is established, under the names that it asks for.
  sources:
    - https://github.com/kubernetes/apiextensions-apiserver/tree/HEAD/pkg/controller
  match:
    - {group: apiextensions.k8s.io, kind: CustomResourceDefinition}
  rules:
    - name: removing-instances
      when: isTrue('Terminating')
      status: Progressing
    - name: names-conflict
      when: isFalse('NamesAccepted')
      status: Degraded
    - name: schema-not-structural
      when: isTrue('NonStructuralSchema')
      status: Degraded
    # The conditions keep no generation, but the accepted names show whether an edit has been seen.
    - name: names-not-seen
      when: >-
        isTrue('Established') && spec.?names.hasValue() && status.?acceptedNames.hasValue()
        && ['shortNames', 'categories'].exists(key,
          !sets.equivalent(spec.names[?key].orValue([]), status.acceptedNames[?key].orValue([])))
      status: Progressing
      reason: NotObserved
      message: Its new names have not been accepted yet
    - name: established
      when: isTrue('Established')
      status: Ready
      reason: Established
      message: The kind is served
    - name: not-established
      when: isFalse('Established') && !(condition('Established').reason in ['', 'Installing'])
      status: Degraded
    - name: installing
      status: Progressing
      reason: Installing
      message: The kind is not served yet
