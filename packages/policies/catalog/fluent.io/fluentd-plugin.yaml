apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: fluentd-plugin
spec:
  description: Fluentd's inputs, filters and outputs have an empty status.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/fluentd.fluent.io
  match:
    - {group: fluentd.fluent.io, kind: Filter}
    - {group: fluentd.fluent.io, kind: Input}
    - {group: fluentd.fluent.io, kind: Output}
    - {group: fluentd.fluent.io, kind: ClusterFilter}
    - {group: fluentd.fluent.io, kind: ClusterInput}
    - {group: fluentd.fluent.io, kind: ClusterOutput}
  extends: configuration
