apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: connected
    object: {apiVersion: v1.edp.epam.com/v1, kind: Keycloak, status: {connected: true}}
    expect: {status: Ready, rule: connected}
  - name: not connected
    object: {apiVersion: v1.edp.epam.com/v1, kind: Keycloak, status: {connected: false}}
    expect: {status: Progressing, rule: connecting}
  - name: the operator has tried, and gives no more than false
    object: {apiVersion: v1.edp.epam.com/v1, kind: Keycloak, status: {connected: false}}
    expect: {status: Progressing, stuckAfter: 5m}
