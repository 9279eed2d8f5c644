apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: reconciled
    object:
      apiVersion: kappctrl.k14s.io/v1alpha1
      kind: App
      status: {conditions: [{type: ReconcileSucceeded, status: "True"}]}
    expect: {status: Ready, rule: reconciled}
  - name: failing
    object:
      apiVersion: packaging.carvel.dev/v1alpha1
      kind: PackageInstall
      status:
        conditions: [{type: ReconcileFailed, status: "True", message: see the error}]
        usefulErrorMessage: no such package
    expect: {status: Degraded, rule: failing, message: no such package}
  - name: reconciling
    object:
      apiVersion: kappctrl.k14s.io/v1alpha1
      kind: App
      status: {conditions: [{type: Reconciling, status: "True"}]}
    expect: {status: Progressing, rule: reconciling}
  - name: paused
    object:
      apiVersion: kappctrl.k14s.io/v1alpha1
      kind: App
      spec: {paused: true}
      status: {conditions: [{type: ReconcileSucceeded, status: "True"}]}
    expect: {status: Suspended, rule: paused}
