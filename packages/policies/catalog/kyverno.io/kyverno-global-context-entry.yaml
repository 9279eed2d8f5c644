apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kyverno-global-context-entry
spec:
  description: A GlobalContextEntry is ready once Kyverno has loaded its data, or once it exists where Kyverno does not report that.
  sources:
    - https://github.com/kyverno/kyverno/blob/HEAD/api/kyverno/v2alpha1/global_context_entry_status.go
    - https://github.com/kyverno/kyverno/blob/HEAD/pkg/globalcontext/k8sresource/entry.go
  match:
    - {group: kyverno.io, kind: GlobalContextEntry}
  extends: ready-or-degraded
  rules:
    - name: refreshed
      when: "!condition('Ready').present && status.?lastRefreshTime.hasValue()"
      status: Ready
      message: Last refreshed at ${status.lastRefreshTime}
    # Only early releases write a status for an entry that watches resources; later ones report its faults as events.
    - name: watches-resources
      when: "!condition('Ready').present && spec.?kubernetesResource.hasValue()"
      status: Ready
      message: Kyverno reports no status for an entry that watches resources
