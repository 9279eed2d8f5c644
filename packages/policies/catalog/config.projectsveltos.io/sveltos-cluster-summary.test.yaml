apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: provisioned
    object:
      apiVersion: config.projectsveltos.io/v1beta1
      kind: ClusterSummary
      spec: {clusterProfileSpec: {helmCharts: [{}]}}
      status: {featureSummaries: [{featureID: Helm, status: Provisioned}]}
    expect: {status: Ready, rule: provisioned}
  - name: only its charts are there
    object:
      apiVersion: config.projectsveltos.io/v1beta1
      kind: ClusterSummary
      spec: {clusterProfileSpec: {helmCharts: [{}], policyRefs: [{}]}}
      status: {featureSummaries: [{featureID: Helm, status: Provisioned}]}
    expect: {status: Progressing, rule: provisioning}
  - name: a chart fails
    object:
      apiVersion: config.projectsveltos.io/v1beta1
      kind: ClusterSummary
      status: {featureSummaries: [{featureID: Helm, status: Failed, failureMessage: no such chart}]}
    expect: {status: Degraded, rule: failing, message: no such chart}
  - name: suspended
    object:
      apiVersion: config.projectsveltos.io/v1beta1
      kind: ClusterSummary
      status: {reconciliationSuspended: true}
    expect: {status: Suspended, rule: suspended}
