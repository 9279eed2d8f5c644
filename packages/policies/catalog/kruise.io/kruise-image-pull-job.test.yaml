apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ended short
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: ImagePullJob
      status: {completionTime: '2026-01-01T00:00:00Z', desired: 3, succeeded: 2, failed: 1}
    expect: {status: Failed, rule: failed}
  - name: completed
    object:
      apiVersion: apps.kruise.io/v1alpha1
      kind: ImagePullJob
      status: {completionTime: '2026-01-01T00:00:00Z', desired: 3, succeeded: 3}
    expect: {status: Ready, rule: completed}
  - name: one node failed
    object: {apiVersion: apps.kruise.io/v1alpha1, kind: ImagePullJob, status: {desired: 3, succeeded: 1, failed: 1}}
    expect: {status: Degraded, rule: pull-failed}
  - name: a standing job
    object: {apiVersion: apps.kruise.io/v1alpha1, kind: ImagePullJob, status: {desired: 3, succeeded: 3}}
    expect: {status: Ready, rule: pulled}
  - name: pulling
    object: {apiVersion: apps.kruise.io/v1alpha1, kind: ImagePullJob, status: {desired: 3, active: 3}}
    expect: {status: Progressing, rule: pulling}
