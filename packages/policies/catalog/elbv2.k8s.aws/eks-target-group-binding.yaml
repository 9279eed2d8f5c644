apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: eks-target-group-binding
spec:
  description: A TargetGroupBinding of EKS Auto Mode is ready once the controller has handled it.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/eks.amazonaws.com
  match:
    - {group: eks.amazonaws.com, kind: TargetGroupBinding}
  extends: observed-generation
