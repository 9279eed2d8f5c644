apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cluster-api-address-pool
spec:
  description: An in-cluster address pool is ready once its addresses have been counted.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/ipam.cluster.x-k8s.io
  match:
    - {group: ipam.cluster.x-k8s.io, kind: InClusterIPPool}
    - {group: ipam.cluster.x-k8s.io, kind: GlobalInClusterIPPool}
    - {group: ipam.cluster.x-k8s.io, kind: InClusterPrefixPool}
    - {group: ipam.cluster.x-k8s.io, kind: GlobalInClusterPrefixPool}
  rules:
    - name: counted
      when: has(status.ipAddresses)
      status: Ready
      message: ${status.ipAddresses.?free.orValue(0)} of ${status.ipAddresses.?total.orValue(0)} are free
    - name: counting
      status: Progressing
      message: Its addresses have not been counted yet
  warnings:
    - name: exhausted
      when: status.?ipAddresses.free.orValue(1) == 0
      reason: Exhausted
      message: No address is free
