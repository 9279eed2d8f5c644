apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: published
    object:
      apiVersion: ingress.operator.openshift.io/v1
      kind: DNSRecord
      status: {zones: [{conditions: [{type: Published, status: "True"}]}]}
    expect: {status: Ready, rule: published}
  - name: one zone refuses it
    object:
      apiVersion: ingress.operator.openshift.io/v1
      kind: DNSRecord
      status:
        zones:
          - {conditions: [{type: Published, status: "True"}]}
          - {conditions: [{type: Published, status: "False", reason: ProviderError}]}
    expect: {status: Degraded, rule: publish-failed}
  - name: unmanaged
    object:
      apiVersion: ingress.operator.openshift.io/v1
      kind: DNSRecord
      spec: {dnsManagementPolicy: Unmanaged}
      status: {zones: [{conditions: [{type: Published, status: Unknown}]}]}
    expect: {status: Ready, rule: unmanaged}
  - name: new
    object: {apiVersion: ingress.operator.openshift.io/v1, kind: DNSRecord, status: {}}
    expect: {status: Progressing, rule: publishing}
