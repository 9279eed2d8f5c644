apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: knative-serving
spec:
  description: A Knative Serving resource is ready once its Ready condition is true, even when scaled to zero.
  sources:
    - https://github.com/knative/serving/blob/HEAD/pkg/apis/serving/v1/service_lifecycle.go
    - https://github.com/knative/serving/blob/HEAD/pkg/apis/serving/v1/revision_lifecycle.go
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
  # These bring traffic to a workload, which starts without them.
  prerequisite: "!(kind in ['Route', 'DomainMapping', 'Ingress', 'Certificate', 'Metric'])"
  warnings:
    - name: no-certificate
      when: isTrue('CertificateProvisioned') && condition('CertificateProvisioned').reason == 'HTTPDowngrade'
