apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: connected
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, status: {connectionState: {lastObservedState: READY}}}
    expect: {status: Ready, rule: connected}
  - name: connected with a bad polling interval
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, status: {reason: InvalidIntervalError, connectionState: {lastObservedState: READY}}}
    expect: {status: Ready, rule: connected}
  - name: the registry is starting
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}
    expect: {status: Progressing, rule: unreachable}
  - name: an invalid spec
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, status: {reason: SpecInvalidError, message: no image or address}}
    expect: {status: Degraded, rule: error, message: no image or address}
  - name: its polling interval is not valid
    object:
      apiVersion: operators.coreos.com/v1alpha1
      kind: CatalogSource
      status: {reason: InvalidIntervalError, connectionState: {lastObservedState: READY}}
    expect: {status: Ready, warnings: [invalid-interval]}
  - name: a registry that does not answer is not waited for without end
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, status: {connectionState: {address: "index.olm.svc:50051", lastObservedState: TRANSIENT_FAILURE}}}
    expect: {status: Progressing, stuckAfter: 5m, message: index.olm.svc}
  - name: not tried yet
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, status: {connectionState: {lastObservedState: CONNECTING}}}
    expect: {status: Progressing, rule: connecting, stuckAfter: never}
