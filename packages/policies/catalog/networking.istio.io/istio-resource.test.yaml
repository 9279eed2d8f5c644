apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: no status, as in a default installation
    object: {apiVersion: networking.istio.io/v1, kind: VirtualService}
    expect: {status: Ready, rule: exists}
  - name: a warning does not block
    object: {apiVersion: networking.istio.io/v1, kind: VirtualService, status: {validationMessages: [{level: WARNING, type: {code: IST0130}}]}}
    expect: {status: Ready, rule: exists}
  - name: an analysis error
    object: {apiVersion: networking.istio.io/v1, kind: VirtualService, status: {validationMessages: [{level: ERROR, type: {code: IST0101}}]}}
    expect: {status: Degraded, rule: analysis-errors, message: IST0101}
  - name: an analysis error in the older form
    object: {apiVersion: networking.istio.io/v1, kind: VirtualService, status: {validationMessages: [{level: Error, code: IST0101, message: no such host}]}}
    expect: {status: Degraded, rule: analysis-errors, message: IST0101 no such host}
  - name: still reaching the proxies
    object: {apiVersion: networking.istio.io/v1, kind: VirtualService, status: {conditions: [{type: Reconciled, status: "False", message: "3 of 8 proxies"}]}}
    expect: {status: Progressing, rule: propagating, message: "3 of 8"}
  - name: a generation left behind
    object: {apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {generation: 6}, status: {observedGeneration: "2"}}
    expect: {status: Ready, rule: exists}
  - name: a failing health check
    object: {apiVersion: networking.istio.io/v1, kind: WorkloadEntry, status: {conditions: [{type: Healthy, status: "False", message: connection refused}]}}
    expect: {status: Degraded, rule: workload-unhealthy}
  - name: no waypoint takes the policy
    object: {apiVersion: security.istio.io/v1, kind: AuthorizationPolicy, status: {conditions: [{type: WaypointAccepted, status: "False", reason: TargetNotFound, message: no such Service}]}}
    expect: {status: Degraded, rule: not-accepted, message: no such Service}
  - name: bound to only some of its targets
    object:
      apiVersion: security.istio.io/v1
      kind: AuthorizationPolicy
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {conditions: [{type: WaypointAccepted, status: "True", reason: PartiallyInvalid, observedGeneration: 1}]}
    expect: {status: Degraded, rule: partly-bound}
  - name: bound at an earlier generation
    object:
      apiVersion: security.istio.io/v1
      kind: AuthorizationPolicy
      metadata: {name: x, namespace: demo, generation: 2}
      spec: {}
      status: {conditions: [{type: WaypointAccepted, status: "True", reason: Accepted, observedGeneration: 1}]}
    expect: {status: Progressing, rule: older-spec-bound}
  - name: refused at an earlier generation, written as text
    object:
      apiVersion: security.istio.io/v1
      kind: AuthorizationPolicy
      metadata: {generation: 2}
      status: {conditions: [{type: ZtunnelAccepted, status: "False", observedGeneration: "1"}]}
    expect: {status: Progressing, rule: older-spec-bound}
  - name: HTTP rules with no waypoint
    object:
      apiVersion: security.istio.io/v1
      kind: AuthorizationPolicy
      status: {conditions: [{type: ZtunnelAccepted, status: "True", reason: UnsupportedValue}]}
    expect: {status: Ready, warnings: [unsupported-by-ztunnel]}
  - name: a wildcard host with no waypoint
    object:
      apiVersion: networking.istio.io/v1
      kind: ServiceEntry
      status: {conditions: [{type: istio.io/WaypointMissing, status: "True"}]}
    expect: {status: Ready, warnings: [waypoint-missing]}
  - name: the analysis has a doubt
    object:
      apiVersion: networking.istio.io/v1
      kind: ServiceEntry
      status: {validationMessages: [{level: WARNING, type: {code: IST0134}}]}
    expect: {status: Ready, warnings: [analysis-warnings]}
