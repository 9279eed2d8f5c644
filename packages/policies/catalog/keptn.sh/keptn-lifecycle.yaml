apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: keptn-lifecycle
spec:
  description: A Keptn version, task or evaluation is ready once it has completed without a blocking failure.
  sources:
    - https://github.com/keptn/lifecycle-toolkit/blob/HEAD/lifecycle-operator/apis/lifecycle/v1/common/common.go
  match:
    - {group: lifecycle.keptn.sh, kind: KeptnAppVersion}
    - {group: lifecycle.keptn.sh, kind: KeptnWorkloadVersion}
    - {group: lifecycle.keptn.sh, kind: KeptnWorkloadInstance}
    - {group: lifecycle.keptn.sh, kind: KeptnTask}
    - {group: lifecycle.keptn.sh, kind: KeptnEvaluation}
  word: status.?status.or(status.?overallStatus).orValue('Pending')
  variables:
    message: "status.?message.orValue('The state is ' + word + (has(status.currentPhase) ? ', in phase ' + status.currentPhase : ''))"
  message: ${variables.message}
  rules:
    # Warning takes the place of Failed where checks are configured not to block.
    - {name: completed, is: [Succeeded, Warning], status: Ready, reason: "${word}"}
    - {name: failed, is: Failed, status: Failed}
    - {name: superseded, is: Deprecated, status: Suspended, message: A newer version has taken its place}
    - {name: in-progress, status: Progressing, reason: "${word}"}
