apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cert-manager-certificate
spec:
  description: A Certificate is ready while its Secret holds a valid certificate for its spec, and renewal is not failing.
  sources:
    - https://github.com/cert-manager/cert-manager/blob/HEAD/pkg/apis/certmanager/v1/types_certificate.go
  match:
    - {group: cert-manager.io, kind: Certificate}
    - {group: certmanager.k8s.io, kind: Certificate}
  extends: ready-condition
  rules:
    # cert-manager backs off and tries again, for ever.
    - name: issuance-failed
      when: isFalse('Issuing') && !(condition('Issuing').reason in ['', 'Issued'])
      status: Degraded
    - name: retrying
      when: isTrue('Issuing') && status.?failedIssuanceAttempts.orValue(0) > 0
      status: Degraded
      reason: RetryingIssuance
      message: "Issuing again after ${status.failedIssuanceAttempts} failed attempts: ${condition('Issuing').message}"
    # Only a running controller turns Ready to False.
    - name: expired
      when: status.?notAfter.hasValue() && isTrue('Ready') && timestamp(status.notAfter) < now
      skipWithoutTime: true
      status: Degraded
      reason: Expired
      message: The certificate expired at ${status.notAfter}
    - name: issuing
      when: "!isTrue('Ready') && isTrue('Issuing')"
      status: Progressing
    # The listed reasons come just before an issuance starts or, in old releases, stand for one.
    - name: unusable
      when: >-
        isFalse('Ready') && !(condition('Ready').reason in ['', 'DoesNotExist', 'MissingData', 'RequestChanged', 'SecretMismatch',
        'IncorrectIssuer', 'Issuing', 'InProgress', 'Pending', 'NotFound', 'DoesNotMatch', 'TemporaryCertificate'])
      status: Degraded
  warnings:
    - name: renewal-overdue
      when: isTrue('Ready') && timestamp(status.renewalTime) + duration('1h') < now
      message: The certificate was due for renewal at ${status.renewalTime}
