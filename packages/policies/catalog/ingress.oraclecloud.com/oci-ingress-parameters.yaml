apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: oci-ingress-parameters
spec:
  description: The parameters of an OCI ingress class have an empty status.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/ingress.oraclecloud.com
  match:
    - {group: ingress.oraclecloud.com, kind: IngressClassParameters}
  extends: configuration
