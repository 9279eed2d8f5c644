apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: opentelemetry-collector
spec:
  description: A collector is ready once its workload has rolled out and all its replicas are ready; a sidecar, once the operator has seen it.
  sources:
    - https://github.com/open-telemetry/opentelemetry-operator/blob/HEAD/internal/status/collector/collector.go
  match:
    - {group: opentelemetry.io, kind: OpenTelemetryCollector}
  variables:
    mode: spec.?mode.orValue('deployment')
    # "1/3" is one ready replica of three. Older operators leave it out for a DaemonSet.
    counts: status.?scale.statusReplicas.orValue('')
    counted: variables.counts.matches('^[0-9]+/[0-9]+$')
    ready: int(variables.counts.split('/')[0])
    total: int(variables.counts.split('/')[1])
    wanted: "variables.mode == 'daemonset' ? 0 : spec.?replicas.orValue(1)"
    new: has(metadata.creationTimestamp) && now - timestamp(metadata.creationTimestamp) < duration('2m')
    workloads: >-
      variables.mode == 'daemonset' ? related.daemonSets : variables.mode == 'statefulset' ? related.statefulSets : related.deployments
  # The counts say nothing of a rollout, and read 0/0 for a DaemonSet that is not yet scheduled.
  related:
    deployments:
      group: apps
      kind: Deployment
      selector: &selector app.kubernetes.io/component=opentelemetry-collector
      ownedBy: self
      required: cluster
    statefulSets: {group: apps, kind: StatefulSet, selector: *selector, ownedBy: self, required: cluster}
    daemonSets: {group: apps, kind: DaemonSet, selector: *selector, ownedBy: self, required: cluster}
  message: ${variables.counts} replicas are ready
  rules:
    - name: sidecar
      when: variables.mode == 'sidecar' && status.?version.orValue('') != ''
      status: Ready
      message: A sidecar collector runs only in the Pods that ask for it
    - name: workload-degraded
      when: variables.workloads.exists(workload, statusOf(workload) in ['Degraded', 'Failed'])
      status: Degraded
      message: The collector's workload is in trouble
    - name: rolling-out
      when: variables.workloads.exists(workload, statusOf(workload) != 'Ready')
      status: Progressing
      message: Waiting for the collector's workload to roll out
    - name: replicas-ready
      when: variables.counted && variables.ready == variables.total && variables.ready >= variables.wanted
      status: Ready
    - name: workload-ready
      when: "!variables.counted && size(variables.workloads) > 0"
      status: Ready
      message: The collector's workload is ready
    - name: no-replica-ready
      when: variables.counted && variables.ready == 0 && variables.total > 0 && !variables.new
      status: Degraded
    - name: starting
      status: Progressing
      message: "${variables.counted ? variables.counts + ' replicas are ready' : 'Waiting for the operator to report'}"
