apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: active and healthy
    object: {apiVersion: pkg.crossplane.io/v1, kind: Function, status: {conditions: [{type: Installed, status: "True", reason: ActivePackageRevision}, {type: Healthy, status: "True", reason: HealthyPackageRevision}]}}
    expect: {status: Ready, rule: installed}
  - name: health is not known yet
    object: {apiVersion: pkg.crossplane.io/v1, kind: Function, status: {conditions: [{type: Installed, status: "True"}, {type: Healthy, status: Unknown, reason: UnknownPackageRevisionHealth}]}}
    expect: {status: Progressing, rule: installing}
  - name: healthy at an earlier generation
    object: {apiVersion: pkg.crossplane.io/v1, kind: Function, metadata: {generation: 2}, status: {conditions: [{type: Installed, status: "True", observedGeneration: 1}, {type: Healthy, status: "True", observedGeneration: 1}]}}
    expect: {status: Progressing, rule: installing}
  - name: the new image cannot be fetched
    object: {apiVersion: pkg.crossplane.io/v1, kind: Function, status: {conditions: [{type: Installed, status: "False", reason: UnpackingPackage, message: no such tag}, {type: Healthy, status: "True"}]}}
    expect: {status: Degraded, rule: cannot-unpack, message: no such tag}
  - name: healthy at the last version
    object: {apiVersion: pkg.crossplane.io/v1, kind: Function, spec: {package: "example.com/patch:v2"}, status: {currentIdentifier: "example.com/patch:v1", conditions: [{type: Installed, status: "True"}, {type: Healthy, status: "True"}]}}
    expect: {status: Progressing, rule: package-not-seen, reason: Stale}
  - name: its runtime is down
    object: {apiVersion: pkg.crossplane.io/v1, kind: Function, status: {conditions: [{type: Installed, status: "True"}, {type: Healthy, status: "False", reason: UnhealthyPackageRevision}]}}
    expect: {status: Degraded, rule: unhealthy}
  - name: manual activation
    object: {apiVersion: pkg.crossplane.io/v1, kind: Function, spec: {revisionActivationPolicy: Manual}, status: {conditions: [{type: Installed, status: "False", reason: InactivePackageRevision}]}}
    expect: {status: Suspended, rule: awaiting-activation}
  - name: paused
    object: {apiVersion: pkg.crossplane.io/v1, kind: Function, status: {conditions: [{type: Installed, status: "True"}, {type: Healthy, status: "True"}, {type: Synced, status: "False", reason: ReconcilePaused}]}}
    expect: {status: Suspended, rule: paused}
  - name: its revision has yet to report
    object:
      apiVersion: pkg.crossplane.io/v1
      kind: Provider
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status:
        conditions:
          - {type: Installed, status: "True", reason: ActivePackageRevision}
          - type: Healthy
            status: "False"
            reason: UnhealthyPackageRevision
            message: "Package revision health is \"Unknown\""
    expect: {status: Progressing, rule: starting}
  - name: its Pod is starting
    object:
      apiVersion: pkg.crossplane.io/v1
      kind: Provider
      status:
        conditions:
          - {type: Installed, status: "True"}
          - type: Healthy
            status: "False"
            reason: UnhealthyPackageRevision
            message: provider package deployment is unavailable
            lastTransitionTime: "2025-12-31T23:59:30Z"
    expect: {status: Progressing, rule: starting}
  - name: its Pod never starts
    object:
      apiVersion: pkg.crossplane.io/v1
      kind: Provider
      status:
        conditions:
          - {type: Installed, status: "True"}
          - type: Healthy
            status: "False"
            reason: UnhealthyPackageRevision
            message: provider package deployment is unavailable
            lastTransitionTime: "2025-12-31T20:00:00Z"
    expect: {status: Degraded, rule: unhealthy}
