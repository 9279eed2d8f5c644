apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: applied
    object: {apiVersion: addons.cluster.x-k8s.io/v1beta2, kind: ClusterResourceSet, status: {conditions: [{type: ResourcesApplied, status: "True", reason: Applied}]}}
    expect: {status: Ready, rule: in-place}
  - name: a secret has the wrong type
    object: {apiVersion: addons.cluster.x-k8s.io/v1beta2, kind: ClusterResourceSet, status: {conditions: [{type: ResourcesApplied, status: "False", reason: WrongSecretType}]}}
    expect: {status: Degraded, rule: not-in-place, reason: WrongSecretType}
  - name: applied to no cluster yet
    object: {apiVersion: addons.cluster.x-k8s.io/v1beta2, kind: ClusterResourceSet, status: {observedGeneration: 1}}
    expect: {status: Progressing, rule: waiting}
  - name: a class with outdated references still works
    object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: ClusterClass, status: {conditions: [{type: VariablesReconciled, status: "True"}, {type: RefVersionsUpToDate, status: "False", reason: OutdatedRefVersions, severity: Warning}]}}
    expect: {status: Ready, rule: in-place}
  - name: a class in v1beta2
    object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, status: {conditions: [{type: VariablesReady, status: "True"}]}}
    expect: {status: Ready, rule: in-place}
  - name: an extension does not answer
    object: {apiVersion: runtime.cluster.x-k8s.io/v1beta2, kind: ExtensionConfig, status: {conditions: [{type: Discovered, status: "False", reason: NotDiscovered}]}}
    expect: {status: Degraded, rule: not-in-place}
  - name: a class that names old versions of its templates
    object:
      apiVersion: cluster.x-k8s.io/v1beta2
      kind: ClusterClass
      status: {conditions: [{type: VariablesReady, status: "True"}, {type: RefVersionsUpToDate, status: "False"}]}
    expect: {status: Ready, warnings: [outdated-references]}
