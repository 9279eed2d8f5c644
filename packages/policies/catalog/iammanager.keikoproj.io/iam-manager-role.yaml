apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: iam-manager-role
spec:
  description: An IAM role is ready once it exists in AWS with its policy.
  sources:
    - https://github.com/keikoproj/iam-manager/blob/HEAD/api/v1alpha1/iamrole_types.go
  match:
    - {group: iammanager.keikoproj.io, kind: Iamrole}
  word: status.?state
  rules:
    - {name: ready, is: Ready, status: Ready}
    - name: refused
      is: [Error, PolicyNotAllowed, RolesMaxLimitReached, RoleNameNotAvailable]
      status: Degraded
      reason: ${word}
      message: ${status.?errorDescription}
    - {name: creating, status: Progressing, message: Waiting for the role to be created}
