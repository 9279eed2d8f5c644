apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kargo-freight
spec:
  description: Freight is a record of artifacts. Its status lists where it has been, and says nothing of its own health.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/kargo.akuity.io
  match:
    - {group: kargo.akuity.io, kind: Freight}
  extends: configuration
