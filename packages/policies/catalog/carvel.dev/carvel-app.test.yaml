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
  - name: a package's App has reconciled too
    object: &install
      apiVersion: packaging.carvel.dev/v1alpha1
      kind: PackageInstall
      metadata: {name: web, generation: 2}
      status: &succeeded {observedGeneration: 2, conditions: [{type: ReconcileSucceeded, status: "True"}]}
    related:
      - &app {apiVersion: kappctrl.k14s.io/v1alpha1, kind: App, metadata: {name: web, generation: 2}, status: *succeeded}
    expect: {status: Ready}
  - name: a package's success is that of its App's previous version
    object: *install
    related: [{<<: *app, metadata: {name: web, generation: 3}}]
    expect: {status: Progressing, rule: app-behind}
  - name: a package's App has failed since
    object: *install
    related: [{<<: *app, status: {usefulErrorMessage: no such image, conditions: [{type: ReconcileFailed, status: "True"}]}}]
    expect: {status: Degraded, rule: app-failing, message: no such image}
