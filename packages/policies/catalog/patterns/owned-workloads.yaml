apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: owned-workloads
spec:
  description: For operators that write no useful status. An object is ready once the workloads that it owns are.
  variables:
    workloads: related.deployments + related.statefulSets + related.daemonSets
  related:
    deployments: {group: apps, kind: Deployment, selector: "", ownedBy: self, required: true, passOn: true}
    statefulSets: {group: apps, kind: StatefulSet, selector: "", ownedBy: self, required: true, passOn: true}
    daemonSets: {group: apps, kind: DaemonSet, selector: "", ownedBy: self, required: true, passOn: true}
  rules:
    - name: no-workloads
      when: size(variables.workloads) == 0
      status: Progressing
      reason: NoWorkloads
      message: The operator has made no workload for it yet
    - name: workload-degraded
      when: variables.workloads.exists(workload, statusOf(workload) in ['Degraded', 'Failed'])
      status: Degraded
      message: One of its workloads is not well
    - name: workload-starting
      when: variables.workloads.exists(workload, statusOf(workload) != 'Ready')
      status: Progressing
      message: Its workloads are not all ready yet
    - name: workloads-ready
      status: Ready
      message: Its workloads are ready
