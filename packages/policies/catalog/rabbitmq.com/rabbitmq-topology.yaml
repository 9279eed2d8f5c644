apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: rabbitmq-topology
spec:
  description: A messaging topology resource is ready once the broker has accepted it.
  sources:
    - https://github.com/rabbitmq/messaging-topology-operator/blob/HEAD/api/v1beta1/conditions.go
    - https://github.com/rabbitmq/messaging-topology-operator/blob/HEAD/controllers/topology_controller.go
  match:
    - {group: rabbitmq.com, kind: Queue}
    - {group: rabbitmq.com, kind: Binding}
    - {group: rabbitmq.com, kind: Exchange}
    - {group: rabbitmq.com, kind: Federation}
    - {group: rabbitmq.com, kind: OperatorPolicy}
    - {group: rabbitmq.com, kind: Permission}
    - {group: rabbitmq.com, kind: Policy}
    - {group: rabbitmq.com, kind: SchemaReplication}
    - {group: rabbitmq.com, kind: Shovel}
    - {group: rabbitmq.com, kind: SuperStream}
    - {group: rabbitmq.com, kind: TopicPermission}
    - {group: rabbitmq.com, kind: User}
    - {group: rabbitmq.com, kind: Vhost}
  extends: ready-or-degraded
  # The operator records observedGeneration only on success.
  staleness: ready
