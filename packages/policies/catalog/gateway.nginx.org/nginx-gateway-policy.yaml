apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: nginx-gateway-policy
spec:
  description: An NGINX Gateway Fabric policy is ready once every ancestor that reports on it has accepted it.
  sources:
    - https://github.com/nginx/nginx-gateway-fabric/tree/HEAD/apis/v1alpha1
  match:
    - {group: gateway.nginx.org, kind: ClientSettingsPolicy}
    - {group: gateway.nginx.org, kind: ObservabilityPolicy}
    - {group: gateway.nginx.org, kind: UpstreamSettingsPolicy}
  extends: gateway-api-policy
