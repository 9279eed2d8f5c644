apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: olm-install-plan
spec:
  description: An InstallPlan is ready once all its steps have been applied.
  sources:
    - https://github.com/operator-framework/api/blob/HEAD/pkg/operators/v1alpha1/installplan_types.go
  match:
    - {group: operators.coreos.com, kind: InstallPlan}
  word: status.?phase
  rules:
    - name: failed
      is: Failed
      status: Failed
      reason: ${condition('Installed').reason}
      message: ${condition('Installed').message}
    - {name: complete, is: Complete, status: Ready, message: All steps have been applied}
    - name: awaits-approval
      is: RequiresApproval
      when: "!spec.?approved.orValue(false)"
      status: Suspended
      reason: RequiresApproval
      message: The plan awaits manual approval
    - name: installing
      status: Progressing
      reason: ${word}
      message: ${status.?message.orValue('Waiting for OLM to apply the plan')}
