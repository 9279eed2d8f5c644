apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cluster-api-cluster
spec:
  description: A cluster is ready once it is provisioned and available, its machines are ready, and no rollout or upgrade is under way.
  sources:
    - https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/api/core/v1beta2/cluster_types.go
    - https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/api/v1beta1/condition_consts.go
    - https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/internal/controllers/topology/cluster/conditions.go
  match:
    - {group: cluster.x-k8s.io, kind: Cluster}
  extends: cluster-api-unready
  variables:
    # Available allows for some machines that are not ready, and scaling ends as soon as the last one is created.
    lagging: variables.current.filter(c, c.type in ['ControlPlaneMachinesReady', 'WorkerMachinesReady'] && c.status != 'true')
  rules:
    # Another controller applies the topology, so the rest of the status can be current before it has started.
    - name: topology-stale
      when: >-
        variables.settled && variables.reported.exists(c, c.?type.orValue('') == 'TopologyReconciled'
        && c.?observedGeneration.optMap(seen, seen < metadata.?generation.orValue(0)).orValue(false))
      status: Progressing
      reason: Stale
      message: The topology of generation ${metadata.generation} has not been applied yet
    - name: machines-not-ready
      when: variables.settled && size(variables.lagging) > 0
      status: Progressing
      reason: WaitingForMachines
      message: ${firstOf(variables.lagging[0].message, 'Some machines are not ready')}
    - name: available
      when: variables.settled && variables.phase == 'Provisioned' && size(variables.summary) > 0
      status: Ready
      reason: Provisioned
      message: The cluster is provisioned and available
