apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: ocm-placement
spec:
  description: A Placement is ready once it has chosen as many clusters as it asks for.
  sources:
    - https://github.com/open-cluster-management-io/ocm/blob/HEAD/pkg/placement/controllers/scheduling/scheduling_controller.go
  match:
    - {group: cluster.open-cluster-management.io, kind: Placement}
  rules:
    - name: misconfigured
      when: isTrue('PlacementMisconfigured')
      status: Degraded
    - name: satisfied
      when: isTrue('PlacementSatisfied')
      status: Ready
    - name: unsatisfied
      description: The Placement is not satisfied. It gets stuck only once the controller has said so.
      status: Progressing
      stuckAfter: "${isFalse('PlacementSatisfied') ? '5m' : ''}"
      reason: ${condition('PlacementSatisfied').reason}
      message: ${firstOf(condition('PlacementSatisfied').message, 'No cluster has been chosen yet')}
