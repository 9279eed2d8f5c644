apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: open-feature-flagd
spec:
  description: A Flagd has an empty status, and is ready once its Deployment is.
  sources:
    - https://github.com/open-feature/open-feature-operator/blob/HEAD/internal/controller/core/flagd/resources/deployment.go
  match:
    - {group: core.openfeature.dev, kind: Flagd}
  extends: owned-workloads
