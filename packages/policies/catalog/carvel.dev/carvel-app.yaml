apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: carvel-app
spec:
  description: A Carvel app, package install or repository is ready once kapp-controller has reconciled it.
  sources:
    - https://github.com/carvel-dev/kapp-controller/blob/HEAD/pkg/reconciler/status.go
    - https://github.com/carvel-dev/kapp-controller/blob/HEAD/pkg/packageinstall/packageinstall.go
  match:
    - {group: kappctrl.k14s.io, kind: App}
    - {group: packaging.carvel.dev, kind: PackageInstall}
    - {group: packaging.carvel.dev, kind: PackageRepository}
  message: ${firstOf(status.?usefulErrorMessage, status.?friendlyDescription)}
  related:
    app: {group: kappctrl.k14s.io, kind: App, name: "${metadata.?name}", required: false}
  rules:
    - name: paused
      when: spec.?paused.orValue(false) || spec.?canceled.orValue(false)
      status: Suspended
      message: Reconciliation is paused or cancelled
    # A package install copies its App's result, with its own new generation, before it hands the App the new version.
    - name: app-behind
      when: kind == 'PackageInstall' && (isTrue('ReconcileSucceeded') || isTrue('ReconcileFailed')) && countOf(related.app, 'Progressing') > 0
      status: Progressing
      message: ${worstOf(related.app)}
    - name: app-failing
      when: kind == 'PackageInstall' && isTrue('ReconcileSucceeded') && countOf(related.app, 'Degraded') > 0
      status: Degraded
      message: ${worstOf(related.app)}
    - name: failing
      when: isTrue('ReconcileFailed') || isTrue('DeleteFailed')
      status: Degraded
    - name: reconciled
      when: isTrue('ReconcileSucceeded')
      status: Ready
    - name: reconciling
      status: Progressing
