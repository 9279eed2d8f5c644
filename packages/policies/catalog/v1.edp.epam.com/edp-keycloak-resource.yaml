apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: edp-keycloak-resource
spec:
  description: A resource of the EDP Keycloak operator is ready once it has been written to Keycloak.
  sources:
    - https://github.com/epam/edp-keycloak-operator/blob/HEAD/internal/controller/keycloakclient/keycloakclient_controller.go
    - https://github.com/epam/edp-keycloak-operator/blob/HEAD/internal/controller/helper/controller_helper_failure_counter.go
  match:
    - {group: v1.edp.epam.com, kind: KeycloakClient}
    - {group: v1.edp.epam.com, kind: ClusterKeycloakRealm}
    - {group: v1.edp.epam.com, kind: KeycloakAuthFlow}
    - {group: v1.edp.epam.com, kind: KeycloakClientScope}
    - {group: v1.edp.epam.com, kind: KeycloakRealm}
    - {group: v1.edp.epam.com, kind: KeycloakRealmComponent}
    - {group: v1.edp.epam.com, kind: KeycloakRealmGroup}
    - {group: v1.edp.epam.com, kind: KeycloakRealmIdentityProvider}
    - {group: v1.edp.epam.com, kind: KeycloakRealmRole}
    - {group: v1.edp.epam.com, kind: KeycloakRealmRoleBatch}
    - {group: v1.edp.epam.com, kind: KeycloakRealmUser}
  # The value is OK, or else the text of the latest error.
  word: status.?value
  rules:
    - name: synced
      is: OK
      status: Ready
      message: Keycloak has it
    - name: error
      when: word != ''
      status: Degraded
      message: ${word}
    - name: syncing
      status: Progressing
      message: It has not been written to Keycloak yet
