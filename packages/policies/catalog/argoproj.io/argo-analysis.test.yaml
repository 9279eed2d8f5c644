apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: passed
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: AnalysisRun
      status: {phase: Successful}
    expect: {status: Ready, rule: successful}
  - name: its provider cannot be reached
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: AnalysisRun
      status: {phase: Error, message: connection refused}
    expect: {status: Failed, rule: unsuccessful, reason: Error, message: "connection refused"}
  - name: finished without an answer
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: AnalysisRun
      status: {phase: Inconclusive}
    expect: {status: Failed, rule: unsuccessful, reason: Inconclusive}
  - name: running
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Experiment
      status: {phase: Running}
    expect: {status: Progressing, rule: measuring, reason: Running}
  - name: successful, but for a dry run
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: AnalysisRun
      status: {phase: Successful, dryRunSummary: {count: 1, failed: 1}}
    expect: {status: Ready, warnings: [dry-run-failed]}
