apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: gke-gateway-policy
spec:
  description: A GKE Gateway policy is ready once it is attached to its target.
  sources:
    - https://github.com/GoogleCloudPlatform/gke-gateway-api/blob/HEAD/apis/networking/v1/shared_types.go
  match:
    - {group: networking.gke.io, kind: GCPBackendPolicy}
    - {group: networking.gke.io, kind: GCPGatewayPolicy}
    - {group: networking.gke.io, kind: HealthCheckPolicy}
  variables:
    # The conditions are either the policy's own, or given for each ancestor.
    reports: "size(status.?ancestors.orValue([])) > 0 ? status.ancestors : [status]"
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
  rules:
    - name: refused
      when: variables.reports.exists(report, isFalse(report, 'Attached'))
      status: Degraded
    - name: attached
      when: size(variables.reports) > 0 && variables.reports.all(report, isTrue(report, 'Attached'))
      status: Ready
    - name: unattached
      status: Progressing
      reason: Pending
      message: The policy has not been attached yet
