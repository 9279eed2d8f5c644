apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: succeeded
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Workflow
      status: {phase: Succeeded}
    expect: {status: Ready, rule: succeeded}
  - name: a step failed
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Workflow
      status: {phase: Failed, message: child build failed}
    expect: {status: Failed, rule: failed, message: "child build failed"}
  - name: suspended by its spec
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Workflow
      spec: {suspend: true}
      status: {phase: Running}
    expect: {status: Suspended, rule: suspended}
  - name: at an approval step
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Workflow
      status: {phase: Running, nodes: {a: {type: Suspend, phase: Running}}}
    expect: {status: Suspended, rule: suspended}
  - name: past an approval step
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Workflow
      status: {phase: Running, progress: 1/3, nodes: {a: {type: Suspend, phase: Succeeded}}}
    expect: {status: Progressing, rule: running, message: "1/3"}
  - name: succeeded, but its artifacts cannot be collected
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Workflow
      status: {phase: Succeeded, conditions: [{type: ArtifactGCError, status: "True"}]}
    expect: {status: Ready, warnings: [workflow-warning]}
