apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: released
    object:
      apiVersion: rollouts.kruise.io/v1beta1
      kind: Rollout
      status: {phase: Healthy}
    expect: {status: Ready, rule: healthy}
  - name: disabled on purpose
    object:
      apiVersion: rollouts.kruise.io/v1beta1
      kind: Rollout
      spec: {disabled: true}
      status: {phase: Disabled}
    expect: {status: Suspended, rule: disabled}
  - name: disabled against its spec
    object:
      apiVersion: rollouts.kruise.io/v1beta1
      kind: Rollout
      status: {phase: Disabled}
    expect: {status: Degraded, rule: not-in-charge}
  - name: a blue-green step awaits approval
    object:
      apiVersion: rollouts.kruise.io/v1beta1
      kind: Rollout
      status: {phase: Progressing, blueGreenStatus: {currentStepState: StepPaused}}
    expect: {status: Suspended, rule: paused}
  - name: a canary step is upgrading
    object:
      apiVersion: rollouts.kruise.io/v1beta1
      kind: Rollout
      status: {phase: Progressing, message: step 2 of 3, canaryStatus: {currentStepState: StepUpgrade}}
    expect: {status: Progressing, rule: releasing, message: "step 2 of 3"}
  - name: its workload is not being released
    object: &idle
      apiVersion: rollouts.kruise.io/v1beta1
      kind: Rollout
      spec: {workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
      status: {phase: Healthy}
    related: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}}]
    expect: {status: Ready}
  - name: its workload has changed, and the phase is still the last release's
    object: *idle
    related: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, annotations: {rollouts.kruise.io/in-progressing: "{}"}}}]
    expect: {status: Progressing, rule: workload-changed}
