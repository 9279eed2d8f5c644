apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: accepted
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      spec: {parentRefs: [{name: edge}]}
      status:
        parents:
          - parentRef: {name: edge}
            conditions: [{type: Accepted, status: "True"}, {type: ResolvedRefs, status: "True"}]
    expect: {status: Ready, rule: accepted}
  - name: the status spells out the defaults
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {namespace: shop}
      spec: {parentRefs: [{name: edge}]}
      status:
        parents:
          - {parentRef: {kind: Gateway, namespace: shop, name: edge}, conditions: [{type: Accepted, status: "True"}]}
    expect: {status: Ready, rule: accepted}
  - name: a second parent has not answered
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      spec: {parentRefs: [{name: edge}, {name: inner}]}
      status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
    expect: {status: Progressing, rule: parent-pending, message: inner}
  - name: another listener has answered
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      spec: {parentRefs: [{name: edge, sectionName: https}]}
      status: {parents: [{parentRef: {name: edge, sectionName: http}, conditions: [{type: Accepted, status: "True"}]}]}
    expect: {status: Progressing, rule: parent-pending, message: "edge (https)"}
  - name: a namesake in another namespace has answered
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      spec: {parentRefs: [{name: edge}]}
      status: {parents: [{parentRef: {name: edge, namespace: infra}, conditions: [{type: Accepted, status: "True"}]}]}
    expect: {status: Progressing, rule: parent-pending}
  - name: accepted for an earlier spec
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {generation: 2}
      spec: {parentRefs: [{name: edge}]}
      status:
        parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}]
    expect: {status: Progressing, rule: parent-pending}
  - name: a former parent has left its refusal behind
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {generation: 2}
      spec: {parentRefs: [{name: edge}]}
      status:
        parents:
          - parentRef: {name: old}
            conditions: [{type: Accepted, status: "False", reason: NoMatchingParent, observedGeneration: 1}]
          - {parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}]}
    expect: {status: Ready, rule: accepted}
  - name: refused
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      spec: {parentRefs: [{name: edge}]}
      status:
        parents:
          - parentRef: {name: edge}
            conditions: [{type: Accepted, status: "False", reason: NotAllowedByListeners, message: wrong namespace}]
    expect: {status: Degraded, rule: refused, reason: NotAllowedByListeners, message: "edge: wrong namespace"}
  - name: a backend is missing
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: GRPCRoute
      spec: {parentRefs: [{name: edge}]}
      status:
        parents:
          - parentRef: {name: edge}
            conditions:
              - {type: Accepted, status: "True"}
              - {type: ResolvedRefs, status: "False", reason: BackendNotFound}
    expect: {status: Degraded, rule: refused, reason: BackendNotFound}
  - name: a rule was dropped
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      spec: {parentRefs: [{name: edge}]}
      status:
        parents:
          - parentRef: {name: edge}
            conditions:
              - {type: Accepted, status: "True"}
              - {type: PartiallyInvalid, status: "True", reason: UnsupportedValue}
    expect: {status: Degraded, rule: refused, reason: UnsupportedValue}
  - name: accepted, not yet programmed
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      spec: {parentRefs: [{name: edge}]}
      status:
        parents:
          - parentRef: {name: edge}
            conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: Pending}]
    expect: {status: Progressing, rule: programming}
  - name: it names no parent
    object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute}
    expect: {status: Progressing, rule: unattached}
  - name: its backend has no endpoints
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {parentRefs: [{name: g}]}
      status:
        parents:
          - parentRef: {name: g}
            controllerName: example.com/c
            conditions:
              - {type: Accepted, status: "True"}
              - {type: ResolvedRefs, status: "True"}
              - {type: BackendsAvailable, status: "False", reason: EndpointsNotFound}
    expect: {status: Ready, warnings: [no-backends]}
  - name: another route has the same rules
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      status:
        parents:
          - parentRef: {name: edge}
            conditions: [{type: Accepted, status: "True"}, {type: RouteRulesOverlap, status: "True"}]
    expect: {status: Ready, warnings: [overridden]}
  - name: its controller has a warning
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      status:
        parents:
          - parentRef: {name: edge}
            conditions: [{type: Accepted, status: "True"}, {type: Warning, status: "True", reason: DeprecatedField}]
    expect: {status: Ready, warnings: [warned]}
  - name: accepted, but it cannot be programmed
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      status:
        parents:
          - parentRef: {name: edge}
            conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: Invalid}]
    expect: {status: Degraded, rule: refused, reason: Invalid}
  - name: accepted, and waiting for its data plane
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      status:
        parents:
          - parentRef: {name: edge}
            conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: WaitingForProxy}]
    expect: {status: Progressing, rule: programming}
  - name: it is refused without a message
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop}
      spec: {parentRefs: [{name: edge}]}
      status:
        parents:
          - parentRef: {name: edge}
            conditions: [{type: Accepted, status: "False", reason: NotAllowedByListeners, message: ""}]
    expect: {status: Degraded, rule: refused, message: "edge: Accepted is False (NotAllowedByListeners)"}
  - name: only ResolvedRefs says why
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop}
      spec: {parentRefs: [{name: edge}]}
      status:
        parents:
          - parentRef: {name: edge}
            conditions:
              - {type: Accepted, status: "False", reason: UnsupportedValue}
              - {type: ResolvedRefs, status: "False", message: no such filter}
    expect: {status: Degraded, rule: refused, message: ; no such filter}
  - name: a route is edited while Traefik is stopped, and then its Gateway gets a class that does not exist
    steps:
      - name: accepted
        object:
          apiVersion: gateway.networking.k8s.io/v1
          kind: HTTPRoute
          metadata: {name: web, namespace: shop, generation: 1}
          spec: {parentRefs: [{name: edge}]}
          status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}]}
        related:
          - &public {apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: public}}
          - &edge {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: edge, namespace: shop}, spec: {gatewayClassName: public}}
        expect: {status: Ready}
      - name: edited
        patch: {metadata: {generation: 2}}
        expect: {status: Progressing, reason: Stale}
      - name: Traefik is back
        patch: {status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}]}]}}
        expect: {status: Ready}
      - name: Traefik drops the route, and leaves its status
        related: [*public, {<<: *edge, spec: {gatewayClassName: publik}}]
        expect: {status: Degraded, rule: class-not-found, message: publik}
