apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: has not run yet
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: CronWorkflow
    expect: {status: Ready, rule: scheduled}
  - name: suspended, as a CronJob may be
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: CronWorkflow
      spec: {suspend: true}
    expect: {status: Ready, rule: scheduled, message: "suspended"}
  - name: a malformed schedule
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: CronWorkflow
      status: {conditions: [{type: SpecError, status: "True", message: bad schedule}]}
    expect: {status: Degraded, rule: invalid-spec, message: "bad schedule"}
  - name: a workflow was refused
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: CronWorkflow
      status: {conditions: [{type: SubmissionError, status: "True", message: template not found}]}
    expect: {status: Degraded, rule: submission-error, message: "template not found"}
  - name: every run has failed
    object: {apiVersion: argoproj.io/v1alpha1, kind: CronWorkflow, status: {failed: 4, succeeded: 0}}
    expect: {status: Ready, warnings: [never-succeeded]}
  - name: its stop strategy has ended it
    object: {apiVersion: argoproj.io/v1alpha1, kind: CronWorkflow, status: {phase: Stopped, succeeded: 1}}
    expect: {status: Ready, warnings: [stopped]}
