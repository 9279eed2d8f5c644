apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: accepted
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: BackendTLSPolicy
      status: {ancestors: [{ancestorRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
    expect: {status: Ready, rule: accepted}
  - name: one ancestor is behind
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: BackendTLSPolicy
      metadata: {generation: 2}
      status:
        ancestors:
          - {ancestorRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}]}
          - {ancestorRef: {name: inner}, conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}
    expect: {status: Progressing, rule: ancestor-pending, message: inner}
  - name: it conflicts
    object:
      apiVersion: gateway.networking.k8s.io/v1
      kind: BackendTLSPolicy
      status:
        ancestors: [{ancestorRef: {name: edge}, conditions: [{type: Accepted, status: "False", reason: Conflicted}]}]
    expect: {status: Degraded, rule: refused, reason: Conflicted}
  - name: new
    object: {apiVersion: gateway.networking.k8s.io/v1, kind: BackendTLSPolicy}
    expect: {status: Progressing, rule: unattached}
  - name: Traefik gives the cause under ResolvedRefs alone, until the authority is there
    steps:
      - object:
          apiVersion: gateway.networking.k8s.io/v1
          kind: BackendTLSPolicy
          status:
            ancestors:
              - ancestorRef: {name: edge}
                conditions:
                  - {type: ResolvedRefs, status: "False", reason: InvalidCACertificateRef, message: configmap "ca" not found}
                  - {type: Accepted, status: "False", reason: NoValidCACertificate, message: ""}
        expect: {status: Degraded, message: configmap "ca" not found}
      - patch: {status: {ancestors: [{ancestorRef: {name: edge}, conditions: [{type: ResolvedRefs, status: "True"}, {type: Accepted, status: "True"}]}]}}
        expect: {status: Ready}
