apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: available
    object:
      apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      status: {conditions: [{type: Available, status: "True", reason: Passed}]}
    expect: {status: Ready, rule: available}
  - name: no endpoints
    object:
      apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      status: {conditions: [{type: Available, status: "False", reason: MissingEndpoints, message: no addresses}]}
    expect: {status: Progressing, rule: unavailable, reason: MissingEndpoints, message: no addresses}
  - name: new
    object: {apiVersion: apiregistration.k8s.io/v1, kind: APIService}
    expect: {status: Progressing, rule: not-checked}
  - name: its Service lacks the port
    object:
      apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      status: {conditions: [{type: Available, status: "False", reason: ServicePortError}]}
      metadata: {name: a}
    expect: {status: Degraded, rule: wrong-port}
  - name: its backend is up, and never answers
    object: {apiVersion: apiregistration.k8s.io/v1, kind: APIService, status: {conditions: [{type: Available, status: "False", reason: FailedDiscoveryCheck}]}}
    expect: {status: Progressing, stuckAfter: 2m}
