apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: edp-keycloak-connection
spec:
  description: A connection to Keycloak is ready once the operator has logged in.
  sources:
    - https://github.com/epam/edp-keycloak-operator/blob/HEAD/internal/controller/keycloak/keycloak_controller.go
  match:
    - {group: v1.edp.epam.com, kind: Keycloak}
    - {group: v1.edp.epam.com, kind: ClusterKeycloak}
  rules:
    - name: connected
      when: status.?connected.orValue(false)
      status: Ready
      message: The operator is connected
    - name: connecting
      description: The operator is not connected to Keycloak. It gets stuck only once the operator has said so.
      status: Progressing
      stuckAfter: "${has(status.connected) ? '5m' : ''}"
      message: The operator is not connected yet
