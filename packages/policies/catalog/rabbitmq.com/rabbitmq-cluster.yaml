apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: rabbitmq-cluster
spec:
  description: A RabbitMQ cluster is ready once it is reconciled, available and all its replicas are ready.
  sources:
    - https://github.com/rabbitmq/cluster-operator/blob/HEAD/api/v1beta1/rabbitmqcluster_status.go
    - https://github.com/rabbitmq/cluster-operator/blob/HEAD/controllers/rabbitmqcluster_controller.go
  match:
    - {group: rabbitmq.com, kind: RabbitmqCluster}
  # The operator records observedGeneration only on success.
  staleness: ready
  related:
    servers: {group: apps, kind: StatefulSet, name: "${metadata.name}-server", required: cluster}
  rules:
    - name: reconciliation-paused
      when: metadata.?labels[?'rabbitmq.com/pauseReconciliation'].orValue('') == 'true'
      status: Suspended
      message: The label rabbitmq.com/pauseReconciliation is set
    - name: reconciliation-failed
      when: isFalse('ReconcileSuccess')
      status: Degraded
    - name: scaled-to-zero
      when: spec.?replicas.orValue(1) == 0
      status: Suspended
      message: The cluster is scaled to zero
    - name: waiting-for-replicas
      when: "!isTrue('AllReplicasReady')"
      status: Progressing
    - name: waiting-for-endpoints
      when: "!isTrue('ClusterAvailable')"
      status: Progressing
    # AllReplicasReady counts Pods of any revision.
    - name: rolling-out
      when: has(metadata.name) && related.servers.exists(servers, statusOf(servers) != 'Ready')
      status: Progressing
      message: Waiting for the cluster's StatefulSet
    - name: ready
      when: isTrue('ReconcileSuccess')
      status: Ready
      message: All replicas are ready
    - name: reconciling
      status: Progressing
      message: Waiting for the operator to finish reconciling
  warnings:
    - {name: operator-warning, when: isFalse('NoWarnings')}
