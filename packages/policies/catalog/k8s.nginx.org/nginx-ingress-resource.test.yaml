apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: valid
    object:
      apiVersion: k8s.nginx.org/v1
      kind: VirtualServer
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {state: Valid}
    expect: {status: Ready, rule: valid}
  - name: its Secret is missing
    object:
      apiVersion: k8s.nginx.org/v1
      kind: VirtualServer
      status: {state: Warning, reason: AddedOrUpdatedWithWarning, message: no TLS secret}
    expect: {status: Degraded, rule: faulty, message: no TLS secret}
  - name: rejected
    object: {apiVersion: k8s.nginx.org/v1, kind: Policy, status: {state: Invalid, reason: Rejected}}
    expect: {status: Degraded, rule: faulty, reason: Rejected}
  - name: new
    object: {apiVersion: k8s.nginx.org/v1, kind: VirtualServer, status: {}}
    expect: {status: Progressing, rule: unanswered}
