apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: rbac-manager-definition
spec:
  description: An RBACDefinition has an empty status.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/rbacmanager.reactiveops.io
  match:
    - {group: rbacmanager.reactiveops.io, kind: RBACDefinition}
  extends: configuration
