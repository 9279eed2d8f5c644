apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: fluent-bit
spec:
  description: A FluentBit or Collector has an empty status, and is ready once its workload is.
  sources:
    - https://github.com/fluent/fluent-operator/blob/HEAD/controllers/fluentbit_controller.go
    - https://github.com/fluent/fluent-operator/blob/HEAD/controllers/collector_controller.go
  match:
    - {group: fluentbit.fluent.io, kind: FluentBit}
    - {group: fluentbit.fluent.io, kind: Collector}
  extends: owned-workloads
