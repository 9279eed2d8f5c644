apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: flux-image-automation
spec:
  description: An ImageUpdateAutomation is ready once it has run with the image that each of its policies has chosen.
  sources:
    - https://github.com/fluxcd/image-automation-controller/blob/HEAD/internal/controller/imageupdateautomation_controller.go
  match:
    - {group: image.toolkit.fluxcd.io, kind: ImageUpdateAutomation}
  extends: flux-resource
  variables:
    labels: spec.?policySelector.matchLabels.orValue({})
    selects: >-
      variables.labels.exists(key, variables.labels[?key].hasValue())
      || size(spec.?policySelector.matchExpressions.orValue([])) > 0
    unseen: >-
      (variables.selects ? related.selectedPolicies : related.allPolicies).filter(policy,
        policy.?status.latestRef.optMap(latest, cel.bind(seen, status.?observedPolicies[?policy.metadata.name].orValue({}),
          seen.?tag != latest.?tag || seen.?digest.hasValue() && seen.?digest != latest.?digest)).orValue(false))
  related:
    allPolicies: {group: image.toolkit.fluxcd.io, kind: ImagePolicy, selector: "", causes: false, required: false}
    selectedPolicies:
      group: image.toolkit.fluxcd.io
      kind: ImagePolicy
      selector: ${spec.policySelector}
      causes: false
      required: false
  rules:
    # Releases that record no revision record no policies either.
    - name: behind-policy
      description: An ImagePolicy has chosen an image since the automation last ran.
      when: "!spec.?suspend.orValue(false) && isTrue('Ready') && status.?observedSourceRevision.hasValue() && size(variables.unseen) > 0"
      status: Progressing
      reason: BehindSource
      message: >-
        ImagePolicy ${variables.unseen[0].metadata.name} has chosen ${variables.unseen[0].status.latestRef.tag}, and the last run
        saw ${status.?observedPolicies[?variables.unseen[0].metadata.name].tag.orValue('no image of it')}
