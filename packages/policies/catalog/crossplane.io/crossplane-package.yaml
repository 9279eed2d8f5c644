apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: crossplane-package
spec:
  description: A package is ready once its current revision is active and healthy.
  sources:
    - https://github.com/crossplane/crossplane/blob/HEAD/apis/pkg/v1/conditions.go
    - https://github.com/crossplane/crossplane/blob/HEAD/internal/controller/pkg/manager/reconciler.go
  match:
    - {group: pkg.crossplane.io, kind: Provider}
    - {group: pkg.crossplane.io, kind: Configuration}
    - {group: pkg.crossplane.io, kind: Function}
  variables:
    # Healthy is false all through an ordinary install, with the same reason as for a fault.
    startingMessage: >-
      'health is "Unknown"|is not healthy yet|deployment (is unavailable|has no condition)'
  rules:
    - name: paused
      when: isFalse('Synced') && condition('Synced').reason == 'ReconcilePaused'
      status: Suspended
      message: Reconciliation is paused by the crossplane.io/paused annotation
    # Unpacking is reported when the image could not be resolved; Healthy then still describes the last revision.
    - name: cannot-unpack
      when: isFalse('Installed') && condition('Installed').reason == 'UnpackingPackage'
      status: Degraded
    # Older versions report no generation, but they do repeat the package that they resolved.
    - name: package-not-seen
      when: status.?currentIdentifier.optMap(seen, seen != spec.?package.orValue(seen)).orValue(false)
      status: Progressing
      reason: Stale
      message: The package manager has not taken up ${spec.package}
    - name: awaiting-activation
      when: spec.?revisionActivationPolicy.orValue('') == 'Manual' && isFalse('Installed')
      status: Suspended
      message: The revision waits to be activated by hand
    - name: starting
      when: >-
        isFalse('Healthy') && condition('Healthy').message.matches(variables.startingMessage)
        && since('Healthy') < duration('5m')
      skipWithoutTime: true
      status: Progressing
    - name: unhealthy
      when: isFalse('Healthy')
      status: Degraded
    - name: installed
      when: isTrue('Installed') && isTrue('Healthy')
      status: Ready
    - name: installing
      status: Progressing
      message: Waiting for the package to be installed and healthy
