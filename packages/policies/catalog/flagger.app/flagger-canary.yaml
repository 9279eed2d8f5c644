apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: flagger-canary
spec:
  description: A Canary is ready once its primary workload is set up, or its latest revision has been promoted.
  sources:
    - https://github.com/fluxcd/flagger/blob/HEAD/pkg/apis/flagger/v1beta1/status.go
    - https://github.com/fluxcd/flagger/blob/HEAD/pkg/canary/status.go
  match:
    - {group: flagger.app, kind: Canary}
  word: status.?phase
  message: ${condition('Promoted').message}
  rules:
    - name: suspended
      when: spec.?suspend.orValue(false)
      status: Suspended
      message: Canary runs are suspended
    # Flagger reports no generation, and notices a new revision only at its next
    # analysis interval. Until then the phase is that of the previous run.
    - {name: promoted, is: [Initialized, Succeeded], status: Ready, reason: "${word}"}
    - {name: rolled-back, is: Failed, status: Failed}
    - {name: awaiting-approval, is: [Waiting, WaitingPromotion], status: Suspended, reason: "${word}"}
    - name: in-progress
      status: Progressing
      reason: ${word}
      message: "${condition('Promoted').present ? condition('Promoted').message : 'Waiting for Flagger to set up the canary'}"
