apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: valid
    object: {apiVersion: acme.cert-manager.io/v1, kind: Order, status: {state: valid}}
    expect: {status: Ready, rule: valid}
  - name: ready is not the end
    object: {apiVersion: acme.cert-manager.io/v1, kind: Order, status: {state: ready}}
    expect: {status: Progressing, rule: pending}
  - name: errored
    object: {apiVersion: acme.cert-manager.io/v1, kind: Order, status: {state: errored, reason: rate limited}}
    expect: {status: Failed, rule: failed, reason: OrderFailed, message: rate limited}
  - name: a challenge waits for DNS
    object: {apiVersion: acme.cert-manager.io/v1, kind: Challenge, status: {state: pending, reason: record not found}}
    expect: {status: Progressing, rule: pending, message: record not found}
  - name: a challenge that cannot be presented
    object: {apiVersion: acme.cert-manager.io/v1, kind: Challenge, status: {state: pending, presented: false, reason: the DNS provider refuses the token}}
    expect: {status: Progressing, stuckAfter: 2m, message: refuses the token}
