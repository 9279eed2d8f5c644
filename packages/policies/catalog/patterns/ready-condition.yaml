apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: ready-condition
spec:
  description: For controllers that set Ready=False on the normal way up. Put the kind's own faults in front.
  rules:
    - name: ready
      when: isTrue('Ready')
      status: Ready
    - name: not-ready-yet
      status: Progressing
      reason: ${condition('Ready').reason}
      message: ${firstOf(condition('Ready').message, 'Waiting for the Ready condition')}
