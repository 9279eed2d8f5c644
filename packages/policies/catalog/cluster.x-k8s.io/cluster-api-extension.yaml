apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cluster-api-extension
spec:
  description: A cluster class, resource set or runtime extension is ready once its variables, resources or handlers are in place.
  sources:
    - https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/api/v1beta1/condition_consts.go
    - https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/api/addons/v1beta2/clusterresourceset_types.go
  match:
    - {group: cluster.x-k8s.io, kind: ClusterClass}
    - {group: addons.cluster.x-k8s.io, kind: ClusterResourceSet}
    - {group: runtime.cluster.x-k8s.io, kind: ExtensionConfig}
  extends: cluster-api-unready
  variables:
    goal: >-
      kind == 'ClusterResourceSet' ? 'ResourcesApplied' : kind == 'ExtensionConfig' ? 'Discovered' :
      condition('VariablesReconciled').present ? 'VariablesReconciled' : 'VariablesReady'
  rules:
    - name: not-in-place
      when: "!variables.paused && isFalse(variables.goal)"
      status: Degraded
    - name: in-place
      when: variables.sound && isTrue(variables.goal)
      status: Ready
  warnings:
    - {name: outdated-references, when: isFalse('RefVersionsUpToDate')}
