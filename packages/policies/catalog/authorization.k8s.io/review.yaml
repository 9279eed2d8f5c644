apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: review
spec:
  description: A review, which the API server answers and never stores, is ready unless the answer is a refusal.
  sources:
    - The OpenAPI schema that kube-apiserver 1.34 serves.
  match:
    - {group: authentication.k8s.io, kind: SelfSubjectReview}
    - {group: authentication.k8s.io, kind: TokenReview}
    - {group: authorization.k8s.io, kind: LocalSubjectAccessReview}
    - {group: authorization.k8s.io, kind: SelfSubjectAccessReview}
    - {group: authorization.k8s.io, kind: SelfSubjectRulesReview}
    - {group: authorization.k8s.io, kind: SubjectAccessReview}
  rules:
    - name: unanswered
      when: "!['allowed', 'authenticated', 'error', 'user', 'userInfo', 'resourceRules'].exists(field, field in status)"
      status: Progressing
      reason: Unanswered
      message: The review has no answer
    - name: refused
      when: "!(kind == 'TokenReview' ? status.?authenticated.orValue(false) : status.?allowed.orValue(true))"
      status: Failed
      final: true
      reason: Refused
      message: ${firstOf(status.?reason, status.?error, 'The API server said no')}
    - name: answered
      status: Ready
      final: true
      reason: Answered
      message: ${status.?reason.orValue('The API server has answered')}
