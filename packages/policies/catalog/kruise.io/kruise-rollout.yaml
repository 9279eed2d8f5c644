apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kruise-rollout
spec:
  description: A Kruise Rollout is ready once it has taken charge of its workload and no release is under way.
  sources:
    - https://github.com/openkruise/rollouts/blob/HEAD/api/v1beta1/rollout_types.go
    - https://github.com/openkruise/rollouts/blob/HEAD/pkg/controller/rollout/rollout_status.go
  match:
    - {group: rollouts.kruise.io, kind: Rollout}
  word: status.?phase
  variables:
    step: status.?canaryStatus.or(status.?blueGreenStatus).orValue({})
    ref: spec.?workloadRef.or(spec.?objectRef.workloadRef).orValue({})
  related:
    workload:
      group: ${variables.ref.?apiVersion.orValue('').split('/')[0]}
      kind: ${variables.ref.kind}
      name: ${variables.ref.name}
      causes: false
      required: false
  message: ${status.?message}
  # It is the rollout that waits for its workload.
  prerequisite: false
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
    # Kruise's webhook marks the workload as it is changed. The phase follows once the workload's own status has.
    - name: workload-changed
      is: Healthy
      when: >-
        has(variables.ref.name)
        && related.workload.exists(workload, workload.metadata.?annotations[?'rollouts.kruise.io/in-progressing'].hasValue())
      status: Progressing
      reason: NewRevision
      message: ${variables.ref.kind} ${variables.ref.name} has changed, and its release has not started
    - {name: healthy, is: Healthy, status: Ready}
    - name: paused
      is: Progressing
      when: (spec.?strategy.paused.orValue(false) || variables.step.?currentStepState.orValue('') == 'StepPaused')
      status: Suspended
    - name: releasing
      status: Progressing
      reason: ${word}
      message: ${status.?message.orValue('Waiting for the release')}
