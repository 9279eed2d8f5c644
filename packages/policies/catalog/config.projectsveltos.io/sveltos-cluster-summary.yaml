apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: sveltos-cluster-summary
spec:
  description: A ClusterSummary is ready once every kind of add-on that its profile has is provisioned on its cluster.
  sources:
    - https://github.com/projectsveltos/addon-controller/blob/HEAD/controllers/utils.go
    - https://github.com/projectsveltos/addon-controller/blob/HEAD/api/v1beta1/clustersummary_types.go
  match:
    - {group: config.projectsveltos.io, kind: ClusterSummary}
  variables:
    features: status.?featureSummaries.orValue([])
    failing: variables.features.filter(feature, feature.?status.orValue('').startsWith('Failed'))
    provisioned: >-
      variables.features.filter(feature, feature.?status.orValue('') == 'Provisioned').map(feature, feature.featureID)
    fieldOf: "{'Helm': 'helmCharts', 'Resources': 'policyRefs', 'Kustomize': 'kustomizationRefs'}"
    awaited: >-
      variables.fieldOf.filter(id, size(spec.?clusterProfileSpec[?variables.fieldOf[id]].orValue([])) > 0
      && !(id in variables.provisioned))
  rules:
    - name: suspended
      when: status.?reconciliationSuspended.orValue(false)
      status: Suspended
      message: ${status.?suspensionReason}
    - name: failing
      when: size(variables.failing) > 0
      status: Degraded
      message: ${variables.failing[0].?failureMessage}
    - name: provisioned
      when: size(variables.provisioned) > 0 && size(variables.awaited) == 0
      status: Ready
      message: Its add-ons are provisioned
    - name: provisioning
      status: Progressing
      message: Its add-ons are not all provisioned yet
