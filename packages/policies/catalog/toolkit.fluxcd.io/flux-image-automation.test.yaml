apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: it has seen every policy that has chosen an image
    object: &automation
      apiVersion: image.toolkit.fluxcd.io/v1
      kind: ImageUpdateAutomation
      status:
        conditions: &ready [{type: Ready, status: "True"}]
        observedSourceRevision: main@sha1:aaa111
        observedPolicies: {web: {name: shop/web, tag: 1.0.0}}
    related:
      - &policy {apiVersion: image.toolkit.fluxcd.io/v1, kind: ImagePolicy, metadata: {name: web}, status: {latestRef: {tag: 1.0.0}}}
      - {<<: *policy, metadata: {name: unscanned}, status: {}}
    expect: {status: Ready}
  - name: a policy has chosen a newer tag
    object: *automation
    related:
      - &newer {<<: *policy, status: {latestRef: {tag: 1.1.0}}}
    expect: {status: Progressing, rule: behind-policy, message: "has chosen 1.1.0, and the last run saw 1.0.0"}
  - name: there is a new policy
    object: *automation
    related: [{<<: *policy, metadata: {name: api}}]
    expect: {status: Progressing, rule: behind-policy}
  - name: it does not select that policy
    object: {<<: *automation, spec: {policySelector: {matchLabels: {team: shop}}}}
    related: [*newer]
    expect: {status: Ready}
  - name: a release that records no policies
    object: {<<: *automation, status: {conditions: *ready}}
    related: [*newer]
    expect: {status: Ready}
