apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: temporal-connection
spec:
  description: A Connection only says how to reach a Temporal server, and has an empty status.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/temporal.io
  match:
    - {group: temporal.io, kind: Connection}
  extends: configuration
