apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: crossplane-resource
spec:
  description: A managed or composite resource is ready once it is available and its last reconciliation succeeded.
  sources:
    - https://github.com/crossplane/crossplane/blob/HEAD/apis/core/v2/condition.go
    - https://github.com/crossplane/upjet/blob/HEAD/pkg/resource/conditions.go
  match:
    - {group: "*.crossplane.io", kind: "*"}
    - {group: "*.upbound.io", kind: "*"}
  extends: ready-condition
  rules:
    - name: paused
      when: >-
        metadata.?annotations[?'crossplane.io/paused'].orValue('') == 'true' ||
        (isFalse('Synced') && condition('Synced').reason == 'ReconcilePaused')
      status: Suspended
      reason: ReconcilePaused
      message: Reconciliation is paused by the crossplane.io/paused annotation or the management policies
    # A reference to a resource that is still being created is an error like any other, but for its message.
    - name: awaiting-reference
      when: isFalse('Synced') && condition('Synced').message.contains('referenced field was empty')
      status: Progressing
    # Ready stays True through a failed update, so these come first.
    - name: sync-failed
      when: isFalse('Synced') && condition('Synced').reason != 'ReconcilePending'
      status: Degraded
    - name: async-operation-failed
      when: isFalse('LastAsyncOperation')
      status: Degraded
    - name: update-failed
      when: isFalse('UpToDate') && condition('UpToDate').reason == 'UpdateFailed'
      status: Degraded
    - name: unhealthy
      when: isFalse('Healthy')
      status: Degraded
    - name: async-operation-running
      when: isFalse('AsyncOperation')
      status: Progressing
      message: The provider is still applying a change
    - name: not-synced-yet
      when: condition('Synced').present && !isTrue('Synced')
      status: Progressing
      message: Waiting for the current spec to be reconciled
    # UpdateRestricted is left out: the management policies forbid an update, so the difference is meant.
    - name: update-requested
      when: isFalse('UpToDate') && condition('UpToDate').reason == 'UpdateRequested'
      status: Progressing
      message: The provider has asked for an update, and has not seen it take effect
  warnings:
    - name: update-restricted
      when: isFalse('UpToDate') && condition('UpToDate').reason == 'UpdateRestricted'
    - {name: unresponsive, when: isFalse('Responsive')}
