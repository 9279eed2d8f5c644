apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cert-manager-issuer
spec:
  description: An issuer or an approval policy is ready when its Ready condition is true.
  sources:
    - https://github.com/cert-manager/cert-manager/blob/HEAD/pkg/apis/certmanager/v1/types_issuer.go
    - https://github.com/cert-manager/cert-manager/blob/HEAD/pkg/issuer/ca/setup.go
  match:
    - {group: cert-manager.io, kind: Issuer}
    - {group: cert-manager.io, kind: ClusterIssuer}
    - {group: certmanager.k8s.io, kind: Issuer}
    - {group: certmanager.k8s.io, kind: ClusterIssuer}
    - {group: policy.cert-manager.io, kind: CertificateRequestPolicy}
  extends: ready-or-degraded
  rules:
    # A CA issuer is often applied together with the Certificate that makes its key pair.
    - name: awaiting-key-pair
      when: >-
        isFalse('Ready') && condition('Ready').reason == 'ErrGetKeyPair'
        && has(condition('Ready').lastTransitionTime) && since('Ready') < duration('1m')
      skipWithoutTime: true
      status: Progressing
