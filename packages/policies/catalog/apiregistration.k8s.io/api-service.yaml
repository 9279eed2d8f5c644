apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: api-service
spec:
  description: An APIService is ready when the aggregator finds it available.
  sources:
    - https://github.com/kubernetes/kube-aggregator/tree/HEAD/pkg/controllers/status
  match:
    - {group: apiregistration.k8s.io, kind: APIService}
  rules:
    - name: available
      when: isTrue('Available')
      status: Ready
    - name: wrong-port
      when: isFalse('Available') && condition('Available').reason == 'ServicePortError'
      status: Degraded
    # Each other reason (no Service, no endpoints, failed discovery) also occurs while the backend starts.
    - name: unavailable
      description: The API is not available. It gets stuck only with `ServiceNotFound` or `FailedDiscoveryCheck`.
      when: condition('Available').present
      status: Progressing
      stuckAfter: "${condition('Available').reason in ['ServiceNotFound', 'FailedDiscoveryCheck'] ? '2m' : ''}"
    - name: not-checked
      status: Progressing
      reason: NotObserved
      message: The aggregator has not checked this API yet
