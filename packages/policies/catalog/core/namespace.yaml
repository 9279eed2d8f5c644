apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: namespace
spec:
  description: A Namespace is ready while it is active.
  sources:
    - The OpenAPI schema that kube-apiserver 1.34 serves.
  match:
    - {group: "", kind: Namespace}
  variables:
    obstacles: status.?conditions.orValue([]).filter(c, isTrue(c.type)).map(c, c.?message.orValue(c.type))
    # The controller names what is left as "pods. has 2 resource instances, widgets.example.com has 1 …".
    typesLeft: >-
      !isTrue('NamespaceContentRemaining') ? []
      : condition('NamespaceContentRemaining').message.findAll('[a-z0-9.-]+ has [0-9]+ resource instance', 10)
        .map(text, text.find('^[a-z0-9.-]*[a-z0-9]'))
  related:
    contents: {types: "${variables.typesLeft}", namespace: "${metadata.name}", selector: "", causes: false}
  explain:
    causes: >-
      related.contents.slice(0, [size(related.contents), 100].min()).map(object,
        cel.bind(finalizers, object.metadata.?finalizers.orValue([]).join(', '), {
          'object': object,
          'reason': finalizers == '' ? 'Deleting' : 'Finalizers',
          'message': 'It holds the namespace' + (finalizers == '' ? ' until it is gone' : ', and waits for ' + finalizers),
          'since': object.metadata.?deletionTimestamp.orValue('')}))
  rules:
    - name: active
      when: status.?phase.orValue('') == 'Active'
      status: Ready
      reason: Active
      message: The namespace is active
    - name: terminating
      description: The message names the objects that hold the namespace, with their finalizers.
      when: status.?phase.orValue('') == 'Terminating'
      status: Terminating
      reason: Terminating
      message: "${size(variables.obstacles) > 0 ? variables.obstacles.join('; ') : 'The namespace is being emptied'}"
    - name: not-created
      status: Progressing
      reason: NoStatus
      message: The namespace has no phase yet
