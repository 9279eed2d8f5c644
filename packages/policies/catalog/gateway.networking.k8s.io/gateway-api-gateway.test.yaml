apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: programmed, with its listener
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      status:
        conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}]
        listeners: [{name: https, conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}]}]
    expect: {status: Ready, rule: programmed}
  - name: an early release
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      status: {conditions: [{type: Ready, status: "True"}]}
    expect: {status: Ready, rule: programmed}
  - name: a certificate is missing
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      status:
        conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}]
        listeners:
          - name: https
            conditions:
              - {type: Accepted, status: "True"}
              - {type: ResolvedRefs, status: "False", reason: InvalidCertificateRef, message: no Secret}
    expect:
      status: Degraded
      rule: listener-fault
      reason: InvalidCertificateRef
      message: "Listener https: no Secret"
  - name: a listener conflicts
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      status:
        conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}]
        listeners:
          - name: https
            conditions:
              - {type: Programmed, status: "True"}
              - {type: Conflicted, status: "True", reason: HostnameConflict}
    expect: {status: Degraded, rule: listener-fault, reason: HostnameConflict}
  - name: a listener is pending
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      status:
        conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}]
        listeners:
          - name: https
            conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: Pending}]
    expect: {status: Progressing, rule: listeners-pending, message: https}
  - name: a listener has no status
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      spec: {listeners: [{name: https}, {name: grpc}]}
      status:
        conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}]
        listeners: [{name: https, conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}]}]
    expect: {status: Progressing, rule: listeners-pending, message: grpc}
  - name: refused
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      status: {conditions: [{type: Accepted, status: "False", reason: UnsupportedAddress}]}
    expect: {status: Degraded, rule: refused, reason: UnsupportedAddress}
  - name: accepted in part
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      status:
        conditions: [{type: Accepted, status: "True", reason: ListenersNotValid}, {type: Programmed, status: "True"}]
    expect: {status: Degraded, rule: refused}
  - name: a reference is unresolved
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      status:
        conditions:
          - {type: Accepted, status: "True"}
          - {type: Programmed, status: "True"}
          - {type: ResolvedRefs, status: "False", reason: RefNotPermitted}
    expect: {status: Degraded, rule: unresolved}
  - name: its address is taken
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      status:
        conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: AddressNotUsable}]
    expect: {status: Degraded, rule: cannot-program}
  - name: no address yet
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      status:
        conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: AddressNotAssigned}]
    expect: {status: Progressing, rule: programming, reason: AddressNotAssigned}
  - name: programmed for an earlier spec
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {generation: 2}
      status:
        conditions:
          - {type: Accepted, status: "True", observedGeneration: 2}
          - {type: Programmed, status: "True", observedGeneration: 1}
    expect: {status: Progressing, rule: pending}
  - name: a listener cannot be programmed, for a reason of the controller's own
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {listeners: [{name: l}]}
      status:
        conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}]
        listeners:
          - name: l
            conditions:
              - {type: Programmed, status: "False", reason: UnsupportedTLSMode}
              - {type: ResolvedRefs, status: "True"}
    expect: {status: Degraded, rule: listener-fault, reason: UnsupportedTLSMode}
  - name: two listeners share a certificate
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      status:
        conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}]
        listeners:
          - {name: tls, conditions: [{type: Programmed, status: "True"}, {type: OverlappingTLSConfig, status: "True"}]}
    expect: {status: Ready, warnings: [overlapping-tls]}
  - name: clients with no valid certificate are let in
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      status:
        conditions:
          - {type: Accepted, status: "True"}
          - {type: Programmed, status: "True"}
          - {type: InsecureFrontendValidationMode, status: "True"}
    expect: {status: Ready, warnings: [insecure-client-validation]}
  - name: a listener is refused without a message
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: edge}
      status: {listeners: [{name: http, conditions: [{type: Accepted, status: "False", reason: PortUnavailable}]}]}
    expect: {status: Degraded, rule: listener-fault, message: "Listener http: Accepted is False (PortUnavailable)"}
  - name: a Gateway is edited while Traefik is stopped, and then loses its class
    steps:
      - name: programmed
        object:
          apiVersion: gateway.networking.k8s.io/v1
          kind: Gateway
          metadata: {name: edge, namespace: shop, generation: 1}
          spec: {gatewayClassName: public}
          status: {conditions: [{type: Programmed, status: "True", observedGeneration: 1}]}
        related:
          - &public {apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: public}, status: {conditions: [{type: Accepted, status: "True"}]}}
        expect: {status: Ready, warnings: []}
      - name: edited
        patch: {metadata: {generation: 2}}
        expect: {status: Progressing, reason: Stale}
      - name: Traefik is back
        patch: {status: {conditions: [{type: Programmed, status: "True", observedGeneration: 2}]}}
        expect: {status: Ready}
      - name: its class is deleted, and the status stays
        related:
          - {<<: *public, metadata: {name: private}}
        expect: {status: Degraded, rule: class-not-found, message: GatewayClass public}
      - name: the cluster has no class at all
        related: []
        expect: {status: Ready, warnings: [gateway-class-not-found]}
      - name: edited to name another absent class
        patch: {metadata: {generation: 3}, spec: {gatewayClassName: publik}}
        expect: {status: Degraded, rule: class-not-found}
  - name: its class has been refused
    object: {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, spec: {gatewayClassName: public}}
    related:
      - {<<: *public, status: {conditions: [{type: Accepted, status: "False", reason: InvalidParameters, message: no such parameters}]}}
    expect: {status: Degraded, rule: class-refused, message: no such parameters}
