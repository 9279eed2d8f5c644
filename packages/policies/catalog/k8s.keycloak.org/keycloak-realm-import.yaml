apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: keycloak-realm-import
spec:
  description: A realm import is ready once its Job is done.
  sources:
    - https://github.com/keycloak/keycloak/blob/HEAD/operator/src/main/java/org/keycloak/operator/crds/v2beta1/realmimport/KeycloakRealmImportStatusBuilder.java
  match:
    - {group: k8s.keycloak.org, kind: KeycloakRealmImport}
  rules:
    # Also set while the Keycloak server does not exist yet, so it is not a final failure.
    - name: has-errors
      when: isTrue('HasErrors')
      status: Degraded
    - name: done
      when: isTrue('Done')
      status: Ready
    - name: importing
      when: isTrue('Started')
      status: Progressing
    - name: not-started
      status: Progressing
      message: ${firstOf(condition('Done').message, 'Waiting for the import to start')}
