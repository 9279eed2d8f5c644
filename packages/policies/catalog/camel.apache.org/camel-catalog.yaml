apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: camel-catalog
spec:
  description: A CamelCatalog is ready once the operator has found that it can build with it.
  sources:
    - https://github.com/apache/camel-k/blob/HEAD/pkg/controller/catalog/initialize.go
    - https://github.com/apache/camel-k/blob/HEAD/pkg/controller/catalog/catalog_controller.go
  match:
    - {group: camel.apache.org, kind: CamelCatalog}
  word: status.?phase
  rules:
    # Only a catalog without a phase is checked, so an error stays. The Ready condition can be true beside it.
    - {name: unusable, is: Error, status: Failed, message: "${condition('Ready').message}"}
    - {name: usable, is: Ready, status: Ready, message: The catalog can be used for builds}
    # Camel K 1 writes no status, and its catalogs cannot be told from ones that are still to be checked.
    - {name: not-checked-yet, status: Progressing, message: Waiting for the operator to check the catalog}
