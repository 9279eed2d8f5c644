apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: gatekeeper-by-pod
spec:
  description: For Gatekeeper kinds on which each Gatekeeper Pod reports in status.byPod.
  sources:
    - https://github.com/open-policy-agent/gatekeeper/blob/HEAD/apis/status/v1beta1/constraintpodstatus_types.go
  variables:
    pods: status.?byPod.orValue([])
    current: variables.pods.filter(pod, pod.?observedGeneration.orValue(0) >= metadata.?generation.orValue(0))
    failing: variables.current.filter(pod, size(pod.?errors.orValue([])) > 0)
    # An extending policy that needs more puts its own rule in front.
    loaded: size(variables.pods) > 0 && size(variables.current) == size(variables.pods) && size(variables.failing) == 0
  rules:
    - name: errors
      when: size(variables.failing) > 0
      status: Degraded
      message: ${variables.failing[0].errors.map(error, error.?message.orValue('')).join('; ')}
    - name: loaded
      when: variables.loaded
      status: Ready
      message: Loaded by ${size(variables.pods)} Gatekeeper Pods
    - name: loading
      status: Progressing
      message: Waiting for every Gatekeeper Pod to load the current spec
  warnings:
    # Gatekeeper's own webhook still enforces it.
    - name: admission-policy-not-generated
      when: >-
        variables.current.exists(pod, pod.?vapGenerationStatus.state.orValue('') == 'error'
        || pod.?enforcementPointsStatus.orValue([]).exists(point, point.state == 'error'))
      message: Gatekeeper could not generate a ValidatingAdmissionPolicy or its binding
