apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready
    object:
      apiVersion: fleet.cattle.io/v1alpha1
      kind: BundleDeployment
      spec: {deploymentID: b}
      status: {appliedDeploymentID: b, ready: true, nonModified: true}
    expect: {status: Ready, rule: ready}
  - name: ready with the old content
    object:
      apiVersion: fleet.cattle.io/v1alpha1
      kind: BundleDeployment
      spec: {deploymentID: b}
      status: {appliedDeploymentID: a, ready: true, nonModified: true}
    expect: {status: Progressing, rule: applying}
  - name: refused
    object:
      apiVersion: fleet.cattle.io/v1alpha1
      kind: BundleDeployment
      status: {conditions: [{type: Deployed, status: "False", reason: Error}]}
    expect: {status: Degraded, rule: apply-failed}
  - name: starting
    object: {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleDeployment, status: {nonModified: true}}
    expect: {status: Progressing, rule: starting}
  - name: changed by hand
    object: {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleDeployment, status: {ready: true}}
    expect: {status: Degraded, rule: modified}
