apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: olm-cluster-service-version
spec:
  description: A ClusterServiceVersion is ready once OLM has installed the operator and its deployments are available.
  sources:
    - https://github.com/operator-framework/api/blob/HEAD/pkg/operators/v1alpha1/clusterserviceversion_types.go
  match:
    - {group: operators.coreos.com, kind: ClusterServiceVersion}
  word: status.?phase
  message: ${status.?message}
  rules:
    - name: given-up
      is: Failed
      when: status.?reason.orValue('') == 'InvalidInstallStrategy'
      status: Failed
      reason: ${status.reason}
    # For every other reason OLM goes back to Pending and tries again; for InstallComponentFailedNoRetry, once RBAC changes.
    - {name: failing, is: Failed, status: Degraded, reason: "${status.?reason}"}
    - {name: succeeded, is: Succeeded, status: Ready, reason: "${status.?reason}"}
    - {name: replaced, is: Deleting, status: Terminating, reason: "${status.?reason}"}
    - name: installing
      status: Progressing
      reason: ${status.?reason}
      message: ${status.?message.orValue('Waiting for OLM to install the operator')}
