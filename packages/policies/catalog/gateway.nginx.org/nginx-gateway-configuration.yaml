apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: nginx-gateway-configuration
spec:
  description: The settings of NGINX Gateway Fabric are ready once they exist, unless the controller finds them invalid.
  sources:
    - https://github.com/nginx/nginx-gateway-fabric/blob/HEAD/apis/v1alpha1/nginxgateway_types.go
  match:
    - {group: gateway.nginx.org, kind: NginxGateway}
    - {group: gateway.nginx.org, kind: NginxProxy}
  extends: configuration
