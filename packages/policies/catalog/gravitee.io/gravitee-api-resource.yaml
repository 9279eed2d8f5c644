apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: gravitee-api-resource
spec:
  description: An ApiResource is a part that API definitions refer to, and has an empty status.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/gravitee.io
  match:
    - {group: gravitee.io, kind: ApiResource}
  extends: configuration
