apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: ocm-addon
spec:
  description: A ManagedClusterAddOn is ready once its agent is available with the current configuration.
  sources:
    - https://github.com/open-cluster-management-io/api/blob/HEAD/addon/v1alpha1/types_managedclusteraddon.go
  match:
    - {group: addon.open-cluster-management.io, kind: ManagedClusterAddOn}
  rules:
    - name: degraded
      when: isTrue('Degraded') || condition('Progressing').reason.matches('Failed$|^ConfigurationUnsupported$')
      status: Degraded
    - name: rolling-out
      when: isTrue('Progressing') || condition('Progressing').reason == 'WaitingForCanary'
      status: Progressing
    - name: available
      when: isTrue('Available')
      status: Ready
    - name: starting
      status: Progressing
      reason: ${condition('Available').reason}
      message: ${firstOf(condition('Available').message, 'Its agent is not available yet')}
