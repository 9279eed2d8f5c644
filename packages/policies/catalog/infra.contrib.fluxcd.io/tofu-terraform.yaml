apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: tofu-terraform
spec:
  description: A Terraform is ready once its source's revision is applied, or has been planned with no changes.
  sources:
    - https://github.com/flux-iac/tofu-controller/blob/HEAD/api/v1alpha2/terraform_types.go
    - https://github.com/flux-iac/tofu-controller/blob/HEAD/controllers/tf_controller.go
  match:
    - {group: infra.contrib.fluxcd.io, kind: Terraform}
  extends: flux-consumer
  rules:
    # Ready leaves the health checks out.
    - name: unhealthy
      when: variables.succeeded && size(spec.?healthChecks.orValue([])) > 0 && isFalse('HealthCheck')
      status: Degraded
