apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: rook-cassandra-cluster
spec:
  description: A Cassandra cluster is ready once every rack has all its members ready.
  sources:
    - https://github.com/rook/cassandra/blob/HEAD/pkg/apis/cassandra.rook.io/v1alpha1/types.go
  match:
    - {group: cassandra.rook.io, kind: Cluster}
  variables:
    racks: status.?racks.orValue({})
    names: variables.racks.filter(name, variables.racks[?name].hasValue())
    # Members are added one at a time, so the status alone looks complete between steps.
    short: >-
      spec.?datacenter.racks.orValue([]).filter(rack,
      variables.racks[?rack.name].?readyMembers.orValue(0) != rack.members).map(rack, rack.name)
  rules:
    - name: scaling
      when: size(variables.short) > 0
      status: Progressing
      message: Waiting for the members of rack ${variables.short.join(', ')}
    - name: members-ready
      when: >-
        size(variables.names) > 0 && variables.names.all(name,
        variables.racks[name].?readyMembers.orValue(0) == variables.racks[name].?members.orValue(0))
      status: Ready
      message: Every rack has all its members ready
    - name: waiting-for-members
      status: Progressing
      message: Waiting for every rack's members to be ready
