apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kserve-inference-graph
spec:
  description: An inference graph is ready once its router serves; KServe does not check the services behind it.
  sources:
    - https://github.com/kserve/kserve/blob/HEAD/pkg/controller/v1alpha1/inferencegraph/controller.go
  match:
    - {group: serving.kserve.io, kind: InferenceGraph}
  extends: ready-condition
  # status.observedGeneration, where it is set, is that of the router's Deployment.
  staleness: ignore
  related:
    router: {group: apps, kind: Deployment, name: "${metadata.name}", required: cluster}
  rules:
    - name: stopped
      when: isTrue('Stopped')
      status: Suspended
      message: The graph is stopped
    # These come from the router's Knative Service. With a plain Deployment, Ready is also False on the way up.
    - name: router-failed
      when: isFalse('ConfigurationsReady') || isFalse('RoutesReady')
      status: Degraded
    # Older releases set Ready as soon as a plain Deployment reports anything.
    - name: router-starting
      when: >-
        isTrue('Ready') && !condition('ConfigurationsReady').present && has(metadata.name)
        && related.router.exists(deployment, statusOf(deployment) != 'Ready')
      status: Progressing
      message: Waiting for the router's Deployment
