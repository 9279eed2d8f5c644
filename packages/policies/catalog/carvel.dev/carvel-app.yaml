apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: carvel-app
spec:
  description: A Carvel app, package install or repository is ready once kapp-controller has reconciled it.
  sources:
    - https://github.com/carvel-dev/kapp-controller/blob/HEAD/pkg/reconciler/status.go
  match:
    - {group: kappctrl.k14s.io, kind: App}
    - {group: packaging.carvel.dev, kind: PackageInstall}
    - {group: packaging.carvel.dev, kind: PackageRepository}
  message: ${firstOf(status.?usefulErrorMessage, status.?friendlyDescription)}
  rules:
    - name: paused
      when: spec.?paused.orValue(false) || spec.?canceled.orValue(false)
      status: Suspended
      message: Reconciliation is paused or cancelled
    - name: failing
      when: isTrue('ReconcileFailed') || isTrue('DeleteFailed')
      status: Degraded
    - name: reconciled
      when: isTrue('ReconcileSucceeded')
      status: Ready
    - name: reconciling
      status: Progressing
