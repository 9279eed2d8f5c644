apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: accepted
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: GatewayClass
      status: {conditions: [{type: Accepted, status: "True"}]}
    expect: {status: Ready, rule: accepted}
  - name: bad parameters
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: GatewayClass
      status: {conditions: [{type: Accepted, status: "False", reason: InvalidParameters}]}
    expect: {status: Degraded, rule: refused, reason: InvalidParameters}
  - name: the default status of early releases
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: GatewayClass
      status: {conditions: [{type: Accepted, status: "False", reason: Waiting}]}
    expect: {status: Progressing, rule: pending}
  - name: accepted, on CRDs of a version that it does not support
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: GatewayClass
      status: {conditions: [{type: Accepted, status: "True"}, {type: SupportedVersion, status: "False"}]}
    expect: {status: Ready, warnings: [unsupported-version]}
  - name: Traefik takes up a new class
    steps:
      - object:
          apiVersion: gateway.networking.k8s.io/v1
          kind: GatewayClass
          spec: {controllerName: traefik.io/gateway-controller}
          status: {conditions: [{type: Accepted, status: Unknown, reason: Pending}]}
        expect: {status: Progressing, message: traefik.io/gateway-controller}
      - patch: {status: {conditions: [{type: Accepted, status: "True", reason: Handled}]}}
        expect: {status: Ready}
