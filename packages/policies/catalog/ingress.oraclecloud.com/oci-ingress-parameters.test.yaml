apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: ingress.oraclecloud.com/v1beta1, kind: IngressClassParameters, spec: {}}
    expect: {status: Ready, rule: exists}
