apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: generated
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: ApplicationSet
      status: {conditions: [{type: ErrorOccurred, status: "False"}, {type: ResourcesUpToDate, status: "True"}, {type: RolloutProgressing, status: "False"}]}
    expect: {status: Ready, rule: up-to-date}
  - name: a template does not render
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: ApplicationSet
      status: {conditions: [{type: ErrorOccurred, status: "True", reason: RenderTemplateParamsError, message: missing key}]}
    expect: {status: Degraded, rule: error, message: "missing key"}
  - name: syncing step by step
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: ApplicationSet
      status: {conditions: [{type: ResourcesUpToDate, status: "True"}, {type: RolloutProgressing, status: "True"}]}
    expect: {status: Progressing, rule: rolling-out}
  - name: only the parameters are generated
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: ApplicationSet
      status: {conditions: [{type: ParametersGenerated, status: "True"}]}
    expect: {status: Progressing, rule: generating}
  - name: a step waits, and the rollout condition is gone
    object: {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, spec: {strategy: {type: RollingSync}}, status: {conditions: [{type: ResourcesUpToDate, status: "True"}], applicationStatus: [{application: east, status: Healthy}, {application: west, status: Waiting}]}}
    expect: {status: Progressing, rule: steps-pending}
  - name: every step is done
    object: {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, spec: {strategy: {type: RollingSync}}, status: {conditions: [{type: ResourcesUpToDate, status: "True"}], applicationStatus: [{application: east, status: Healthy}, {application: west, status: Healthy}]}}
    expect: {status: Ready, rule: up-to-date}
  - name: steps are left over from an earlier strategy
    object: {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, spec: {strategy: {type: AllAtOnce}}, status: {conditions: [{type: ResourcesUpToDate, status: "True"}], applicationStatus: [{application: east, status: Healthy}, {application: west, status: Waiting}]}}
    expect: {status: Ready, rule: up-to-date}
  - name: its rollout steps are not valid
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: ApplicationSet
      status: {conditions: [{type: ResourcesUpToDate, status: "True"}, {type: InvalidRolloutConfig, status: "True"}]}
    expect: {status: Ready, warnings: [invalid-rollout-config]}
