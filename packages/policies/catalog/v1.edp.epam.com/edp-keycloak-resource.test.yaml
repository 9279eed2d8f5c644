apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: synced
    object: {apiVersion: v1.edp.epam.com/v1, kind: KeycloakClient, status: {value: OK}}
    expect: {status: Ready, rule: synced}
  - name: an error
    object:
      apiVersion: v1.edp.epam.com/v1
      kind: KeycloakClient
      status: {value: unable to get realm, failureCount: 2}
    expect: {status: Degraded, rule: error, message: unable to get realm}
  - name: new
    object: {apiVersion: v1.edp.epam.com/v1, kind: KeycloakClient, status: {}}
    expect: {status: Progressing, rule: syncing}
