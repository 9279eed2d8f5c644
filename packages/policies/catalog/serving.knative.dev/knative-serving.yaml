apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: knative-serving
spec:
  description: A Knative Serving resource is ready once its Ready condition is true, even when scaled to zero.
  sources:
    - https://github.com/knative/serving/blob/HEAD/pkg/apis/serving/v1/service_lifecycle.go
    - https://github.com/knative/serving/blob/HEAD/pkg/apis/serving/v1/revision_lifecycle.go
  testedWith: [Knative Serving 1.22.1]
  match:
    - {group: serving.knative.dev, kind: Service}
    - {group: serving.knative.dev, kind: Configuration}
    - {group: serving.knative.dev, kind: Revision}
    - {group: serving.knative.dev, kind: Route}
    - {group: serving.knative.dev, kind: DomainMapping}
    - {group: autoscaling.internal.knative.dev, kind: Metric}
    - {group: networking.internal.knative.dev, kind: Certificate}
    - {group: networking.internal.knative.dev, kind: Ingress}
  extends: ready-or-degraded
  variables:
    revision: "kind == 'Revision' ? metadata.?name.orValue('') : status.?latestCreatedRevisionName.orValue('')"
    isWaiting: variables.revision != '' && condition('Ready').status == 'Unknown'
  related:
    deployment: {group: apps, kind: Deployment, selector: "serving.knative.dev/revision=${variables.revision}", optional: true}
  # These bring traffic to a workload, which starts without them.
  prerequisite: "!(kind in ['Route', 'DomainMapping', 'Ingress', 'Certificate', 'Metric'])"
  rules:
    # Ready often has the Route's words, that no Revision is ready, and not why.
    - name: revision-failed
      when: isFalse('ConfigurationsReady')
      status: Degraded
    # Knative says nothing of an image that cannot be pulled until its progress deadline.
    - name: pods-failing
      when: variables.isWaiting && countOf(related.deployment, 'Degraded') + countOf(related.deployment, 'Failed') > 0
      status: Degraded
      message: ${worstOf(related.deployment)}
    - name: pods-starting
      when: variables.isWaiting && countOf(related.deployment, 'Progressing') > 0
      status: Progressing
      message: ${worstOf(related.deployment)}
  warnings:
    - name: no-certificate
      when: isTrue('CertificateProvisioned') && condition('CertificateProvisioned').reason == 'HTTPDowngrade'
