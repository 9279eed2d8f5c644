apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kruise-rollout
spec:
  description: A Kruise Rollout is ready once it has taken charge of its workload and no release is under way.
  sources:
    - https://github.com/openkruise/rollouts/blob/HEAD/api/v1beta1/rollout_types.go
  match:
    - {group: rollouts.kruise.io, kind: Rollout}
  word: status.?phase
  variables:
    step: status.?canaryStatus.or(status.?blueGreenStatus).orValue({})
  message: ${status.?message}
  rules:
    - name: disabled
      when: spec.?disabled.orValue(false)
      status: Suspended
      message: The rollout is disabled
    - name: not-in-charge
      is: Disabled
      status: Degraded
      reason: Disabled
      message: The controller reports the rollout as disabled, although its spec enables it
    - {name: healthy, is: Healthy, status: Ready}
    - name: paused
      is: Progressing
      when: (spec.?strategy.paused.orValue(false) || variables.step.?currentStepState.orValue('') == 'StepPaused')
      status: Suspended
    - name: releasing
      status: Progressing
      reason: ${word}
      message: ${status.?message.orValue('Waiting for the release')}
