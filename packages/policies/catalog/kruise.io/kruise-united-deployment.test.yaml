apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: UnitedDeployment
      spec: {replicas: 2}
      status: {replicas: 2, readyReplicas: 2, updatedReplicas: 2}
    expect: {status: Ready, rule: ready}
  - name: one is old
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: UnitedDeployment
      spec: {replicas: 2}
      status: {replicas: 2, readyReplicas: 2, updatedReplicas: 1}
    expect: {status: Progressing, rule: rolling-out}
  - name: one is held back
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: UnitedDeployment
      spec: {replicas: 2, updateStrategy: {manualUpdate: {partitions: {a: 1}}}}
      status: {replicas: 2, readyReplicas: 2, updatedReplicas: 1}
    expect: {status: Ready, rule: ready}
  - name: a subset cannot be made
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: UnitedDeployment
      status: {conditions: [{type: SubsetProvisioned, status: "False", reason: Error}]}
    expect: {status: Degraded, rule: subset-failed}
