apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: trust-manager-bundle
spec:
  description: A trust bundle is ready once it is synced to all its targets.
  sources:
    - https://github.com/cert-manager/trust-manager/blob/HEAD/pkg/apis/trust/v1alpha1/types_bundle.go
  match:
    - {group: trust.cert-manager.io, kind: Bundle}
    - {group: trust-manager.io, kind: ClusterBundle}
  extends: synced-condition
  warnings:
    - {name: deprecated, when: isTrue('Deprecated')}
