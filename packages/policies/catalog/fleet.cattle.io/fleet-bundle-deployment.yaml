apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: fleet-bundle-deployment
spec:
  description: >-
    A BundleDeployment is ready once the agent has applied its current content, and what it applied is ready and
    unchanged.
  sources:
    - https://github.com/rancher/fleet/blob/HEAD/internal/cmd/controller/summary/summary.go
  match:
    - {group: fleet.cattle.io, kind: BundleDeployment}
  rules:
    - name: apply-failed
      when: isFalse('Deployed')
      status: Degraded
    - name: applying
      when: status.?appliedDeploymentID.orValue('') != spec.?deploymentID.orValue('')
      status: Progressing
      message: The agent has not applied this content yet
    - name: starting
      when: "!status.?ready.orValue(false)"
      status: Progressing
      message: ${firstOf(condition('Ready').message, 'Its resources are not ready yet')}
    - name: modified
      when: "!status.?nonModified.orValue(false)"
      status: Degraded
      message: ${firstOf(condition('Ready').message, 'Its resources were changed in the cluster')}
    - name: ready
      status: Ready
      message: Its resources are ready
