apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: opentelemetry-companion
spec:
  description: A TargetAllocator or OpAMPBridge reports only its version, and is ready once its Deployment is.
  sources:
    - https://github.com/open-telemetry/opentelemetry-operator/blob/HEAD/internal/controllers/common.go
  match:
    - {group: opentelemetry.io, kind: TargetAllocator}
    - {group: opentelemetry.io, kind: OpAMPBridge}
  extends: owned-workloads
