apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openshift-cluster-version
spec:
  description: A ClusterVersion is ready once the cluster has finished moving to the release that was asked for.
  sources:
    - https://github.com/openshift/api/blob/HEAD/config/v1/types_cluster_version.go
  match:
    - {group: config.openshift.io, kind: ClusterVersion}
  staleness: ready
  rules:
    - name: release-refused
      when: isFalse('ReleaseAccepted') || isTrue('Invalid')
      status: Degraded
    - name: failing
      when: isTrue('Failing')
      status: Degraded
    - name: updating
      when: isTrue('Progressing')
      status: Progressing
    - name: partly-updated
      when: status.?history[?0].state.orValue('') == 'Partial'
      status: Progressing
      message: The latest update has not been applied in full
    - name: available
      when: isTrue('Available')
      status: Ready
    - name: installing
      status: Progressing
      message: No release is available yet
