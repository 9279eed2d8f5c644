apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: the source's revision was planned with no changes
    object: &network
      apiVersion: infra.contrib.fluxcd.io/v1alpha2
      kind: Terraform
      spec: {sourceRef: {kind: GitRepository, name: infra}}
      status:
        lastAppliedRevision: main@sha1:aaa111
        lastAttemptedRevision: main@sha1:bbb222
        conditions: [{type: Ready, status: "True", reason: TerraformPlannedNoChanges}, {type: Plan, status: "False"}]
    related:
      - &git {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: infra}, status: {artifact: {revision: "main@sha1:bbb222"}}}
    expect: {status: Ready}
  - name: the source has a newer revision
    object: *network
    related: [{<<: *git, status: {artifact: {revision: "main@sha1:ccc333"}}}]
    expect: {status: Progressing, rule: behind-source}
  - name: a health check fails
    object:
      <<: *network
      spec: {healthChecks: [{name: database}]}
      status: {conditions: [{type: Ready, status: "True"}, {type: HealthCheck, status: "False", reason: HealthChecksFailed}]}
    expect: {status: Degraded, rule: unhealthy, reason: HealthChecksFailed}
