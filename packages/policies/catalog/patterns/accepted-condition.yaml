apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: accepted-condition
spec:
  description: For controllers that report only an Accepted condition, which is false when they refuse an object.
  rules:
    - name: accepted
      when: isTrue('Accepted')
      status: Ready
    - name: refused
      when: isFalse('Accepted') && condition('Accepted').reason != 'Pending'
      status: Degraded
    - name: unanswered
      status: Progressing
      reason: Pending
      message: No controller has accepted the ${kind} yet
