apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kyverno-update-request
spec:
  description: An UpdateRequest is ready once its background rules have been applied or skipped.
  sources:
    - https://github.com/kyverno/kyverno/blob/HEAD/api/kyverno/v2/updaterequest_types.go
  match:
    - {group: kyverno.io, kind: UpdateRequest}
  word: status.?state
  rules:
    # Kyverno retries a failed request.
    - {name: failing, is: Failed, status: Degraded, message: "${status.?message}"}
    - name: processed
      is: [Completed, Skip]
      status: Ready
      reason: ${word}
      message: The request has been processed
    - {name: pending, status: Progressing, message: Waiting for Kyverno's background controller}
