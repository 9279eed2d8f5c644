apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: observed-generation
spec:
  description: For controllers that report only the generation that they last handled without an error.
  rules:
    - name: observed
      when: status.?observedGeneration.orValue(0) > 0
      status: Ready
      message: The controller has handled generation ${status.observedGeneration}
    - name: unobserved
      status: Progressing
      message: No controller has handled the ${kind} yet
