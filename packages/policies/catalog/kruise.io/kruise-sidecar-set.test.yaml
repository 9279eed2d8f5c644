apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: updated
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: SidecarSet
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {observedGeneration: 1, matchedPods: 2, updatedPods: 2, readyPods: 2}
    expect: {status: Ready, rule: updated}
  - name: new
    object: {apiVersion: apps.kruise.io/v1alpha1, kind: SidecarSet, status: {}}
    expect: {status: Progressing, rule: uncounted}
  - name: updating
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: SidecarSet
      status: {matchedPods: 4, updatedPods: 2, readyPods: 4}
    expect: {status: Progressing, rule: updating}
  - name: one is not ready
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: SidecarSet
      status: {matchedPods: 4, updatedPods: 4, readyPods: 3}
    expect: {status: Progressing, rule: updating}
  - name: half are held back
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: SidecarSet
      spec: {updateStrategy: {partition: 50%}}
      status: {matchedPods: 4, updatedPods: 2, readyPods: 4}
    expect: {status: Ready, rule: updated}
  - name: only new Pods get it
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: SidecarSet
      spec: {updateStrategy: {type: NotUpdate}}
      status: {matchedPods: 4, updatedPods: 0, readyPods: 4}
    expect: {status: Ready, rule: updated}
  - name: paused
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: SidecarSet
      spec: {updateStrategy: {paused: true}}
      status: {matchedPods: 4, updatedPods: 2, readyPods: 4}
    expect: {status: Suspended, rule: paused}
