apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: accepted
    object:
      apiVersion: gateway.nginx.org/v1alpha1
      kind: SnippetsFilter
      status: {controllers: [{conditions: [{type: Accepted, status: "True"}]}]}
    expect: {status: Ready, rule: accepted}
  - name: invalid
    object:
      apiVersion: gateway.nginx.org/v1alpha1
      kind: SnippetsFilter
      status: {controllers: [{conditions: [{type: Accepted, status: "False", reason: Invalid}]}]}
    expect: {status: Degraded, rule: refused}
  - name: new
    object: {apiVersion: gateway.nginx.org/v1alpha1, kind: SnippetsFilter, status: {}}
    expect: {status: Progressing, rule: unanswered}
