apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cert-manager-acme
spec:
  description: An ACME Order or Challenge is ready once the ACME server calls it valid.
  sources:
    - https://github.com/cert-manager/cert-manager/blob/HEAD/pkg/apis/acme/v1/types_order.go
  match:
    - {group: acme.cert-manager.io, kind: Order}
    - {group: acme.cert-manager.io, kind: Challenge}
    - {group: certmanager.k8s.io, kind: Order}
    - {group: certmanager.k8s.io, kind: Challenge}
  word: status.?state
  variables:
    detail: "status.?reason.orValue('') != '' ? ': ' + status.reason : ''"
  rules:
    - {name: valid, is: valid, status: Ready, final: true, reason: Valid, message: "The ${kind} is valid"}
    - name: failed
      is: [invalid, expired, errored]
      status: Failed
      final: true
      reason: ${kind}Failed
      message: The ${kind} is ${word}${variables.detail}
    # In ACME, "ready" only means that the order can now be finalized.
    - name: pending
      description: >-
        An Order or Challenge is not done. Only a Challenge that says what holds it gets stuck, with the longer time
        once it has been presented.
      status: Progressing
      # A Challenge that cannot be presented, or whose self check never passes, is retried without end.
      stuckAfter: "${kind == 'Challenge' && variables.detail != '' ? (status.?presented.orValue(false) ? '10m' : '2m') : ''}"
      reason: Pending
      message: "The ${kind} is ${word in ['', 'ready'] ? 'not finalized yet' : word}${variables.detail}"
