apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: ocm-installation
spec:
  description: >-
    A hub or an agent of Open Cluster Management is ready once it is applied and none of its parts is degraded.
  sources:
    - https://github.com/open-cluster-management-io/api/blob/HEAD/operator/v1/types_clustermanager.go
    - https://github.com/open-cluster-management-io/api/blob/HEAD/operator/v1/types_klusterlet.go
  match:
    - {group: operator.open-cluster-management.io, kind: ClusterManager}
    - {group: operator.open-cluster-management.io, kind: Klusterlet}
  variables:
    parts: status.?conditions.orValue([]).map(c, c.type).filter(t, t.endsWith('Degraded'))
    ailing: variables.parts.filter(t, !isFalse(t))
    # A part is called degraded while its Pods start, and until the hub has approved the agent.
    faulty: >-
      variables.ailing.filter(t, isTrue(t)
      && !condition(t).reason.matches('Unavailable|HubKubeConfig(Secret)?Missing|ClusterNameMissing'))
  rules:
    - name: apply-failed
      when: isFalse('Applied')
      status: Degraded
    - name: degraded
      when: size(variables.faulty) > 0 && isTrue(variables.faulty[0])
      status: Degraded
    - name: starting
      when: size(variables.ailing) > 0 && !isFalse(variables.ailing[0]) || isTrue('Progressing') || isFalse('Available')
      status: Progressing
    - name: running
      when: size(variables.parts) > 0 && isTrue('Applied')
      status: Ready
    - name: installing
      status: Progressing
      message: Its parts have not reported yet
