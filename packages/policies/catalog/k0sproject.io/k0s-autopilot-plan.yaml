apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: k0s-autopilot-plan
spec:
  description: An autopilot plan is ready once it has run to completion on every node.
  sources:
    - https://github.com/k0sproject/k0s/blob/HEAD/docs/autopilot.md
    - https://github.com/k0sproject/k0s/blob/HEAD/pkg/autopilot/controller/plans/core/types.go
  match:
    - {group: autopilot.k0sproject.io, kind: Plan}
  word: status.?state
  variables:
    # Each command lists its nodes under its own name, by role.
    pending: >-
      status.?commands.orValue([]).map(command,
        command.?k0supdate.controllers.orValue([]) + command.?k0supdate.workers.orValue([]) + command.?airgapupdate.workers.orValue([]))
        .map(nodes, nodes.filter(node, node.state != 'SignalCompleted').map(node, node.name + ' is ' + node.state).join(', '))
        .filter(text, text != '')
    detail: (['The plan is in state ' + word] + variables.pending).join('; ')
  rules:
    - {name: completed, is: Completed, status: Ready}
    - name: ended
      is: [IncompleteTargets, Restricted, ApplyFailed]
      status: Failed
      reason: ${word}
      message: ${variables.detail}
    - name: troubled
      is: [InconsistentTargets, Warning]
      status: Degraded
      reason: ${word}
      message: ${variables.detail}
    - name: updating
      status: Progressing
      reason: ${word}
      message: "${word != '' ? variables.detail : 'Waiting for autopilot to take up the plan'}"
