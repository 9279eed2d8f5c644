apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: open-feature-configuration
spec:
  description: Flags and their sources have an empty status.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/core.openfeature.dev
  match:
    - {group: core.openfeature.dev, kind: FeatureFlag}
    - {group: core.openfeature.dev, kind: FeatureFlagSource}
    - {group: core.openfeature.dev, kind: InProcessConfiguration}
  extends: configuration
