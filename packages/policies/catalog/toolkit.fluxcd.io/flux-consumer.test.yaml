apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: applied at its source's revision
    object: &apps
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      metadata: {name: apps, namespace: flux-system, generation: 1}
      spec: {sourceRef: {kind: GitRepository, name: fleet}}
      status: &applied
        observedGeneration: 1
        lastAppliedRevision: main@sha1:aaa111
        lastAttemptedRevision: main@sha1:aaa111
        conditions: &ready [{type: Ready, status: "True"}]
    related:
      - &git
        apiVersion: source.toolkit.fluxcd.io/v1
        kind: GitRepository
        metadata: {name: fleet, namespace: flux-system, generation: 1}
        status: &fetched {observedGeneration: 1, conditions: *ready, artifact: {revision: "main@sha1:aaa111"}}
    expect: {status: Ready, warnings: []}
  - name: its source has a newer commit
    object: *apps
    related:
      - &newer {<<: *git, status: {<<: *fetched, artifact: {revision: "main@sha1:bbb222"}}}
    expect:
      status: Progressing
      rule: behind-source
      message: GitRepository fleet is at main@sha1:bbb222, and the last success was at main@sha1:aaa111
  - name: its source cannot be read
    object: *apps
    related: forbidden
    expect: {status: Ready, warnings: [not-checked]}
  - name: it is suspended behind its source
    object: {<<: *apps, spec: {suspend: true, sourceRef: {kind: GitRepository, name: fleet}}}
    related: [*newer]
    expect: {status: Suspended}
  - name: its source is suspended at the same revision
    object: *apps
    related: [{<<: *git, spec: {suspend: true}}]
    expect: {status: Ready, warnings: []}
  - name: its source is in another namespace, and a namesake in its own
    object: {<<: *apps, spec: {sourceRef: {kind: GitRepository, name: fleet, namespace: shared}}}
    related: [*git, {<<: *newer, metadata: {name: fleet, namespace: shared, generation: 1}}]
    expect: {status: Progressing, rule: behind-source}
  - name: the same commit, in the old spelling
    object: {<<: *apps, status: {<<: *applied, lastAppliedRevision: release/v1/aaa111}}
    related: [*git]
    expect: {status: Ready}
  - name: another commit, in the old spelling
    object: {<<: *apps, status: {<<: *applied, lastAppliedRevision: main/ccc333}}
    related: [*git]
    expect: {status: Progressing, rule: behind-source}
  - name: a tag now names the same commit
    object: *apps
    related: [{<<: *git, status: {<<: *fetched, artifact: {revision: "v1.0.0@sha1:aaa111"}}}]
    expect: {status: Ready}
  - name: a bucket's digest, with and without its algorithm
    object: {<<: *apps, spec: {sourceRef: {kind: Bucket, name: fleet}}, status: {<<: *applied, lastAppliedRevision: 0abc12}}
    related: [{<<: *git, kind: Bucket, status: {<<: *fetched, artifact: {revision: "sha256:0abc12"}}}]
    expect: {status: Ready}
  - name: an external artifact with no conditions is at the same revision
    object: &external {<<: *apps, spec: {sourceRef: {kind: ExternalArtifact, name: fleet}}, status: {<<: *applied, lastAppliedRevision: build-41}}
    related: [{<<: *git, kind: ExternalArtifact, status: {artifact: {revision: build-41}}}]
    expect: {status: Ready}
  - name: an external artifact has moved on
    object: *external
    related: [{<<: *git, kind: ExternalArtifact, status: {artifact: {revision: build-42}}}]
    expect: {status: Progressing, rule: behind-source}
  - name: a build failed at the source's revision
    object: &broken {<<: *apps, status: {<<: *applied, lastAppliedRevision: "main@sha1:999000", conditions: [{type: Ready, status: "False", reason: BuildFailed}]}}
    related: [*git]
    expect: {status: Degraded, reason: BuildFailed}
  - name: a build failed at an older revision
    object: *broken
    related: [*newer]
    expect: {status: Progressing, rule: behind-source, message: "the last failure was at main@sha1:aaa111"}
  - name: the newer revision lacks the path, which records no attempt
    object: {<<: *apps, status: {<<: *applied, conditions: [{type: Ready, status: "False", reason: ArtifactFailed, message: path not found}]}}
    related: [*newer]
    expect: {status: Degraded, reason: ArtifactFailed}
  - name: its source has been pointed at another tag
    object: *apps
    related: [{<<: *git, metadata: &edited {name: fleet, namespace: flux-system, generation: 2}}]
    expect: {status: Progressing, rule: source-changing}
  - name: its source has been pointed at a tag that is not there
    object: *apps
    related:
      - <<: *git
        metadata: *edited
        status: {<<: *fetched, conditions: [{type: Ready, status: "False", observedGeneration: 2, reason: GitOperationFailed, message: no such tag}]}
    expect: {status: Degraded, rule: source-broken, message: no such tag}
  - name: its source refuses a newer commit
    object: *apps
    related:
      - <<: *git
        status: {<<: *fetched, conditions: [{type: Ready, status: "False", reason: InvalidCommitSignature}, {type: SourceVerified, status: "False"}]}
    expect: {status: Degraded, rule: source-broken}
  - name: its source's server is down
    object: *apps
    related: [{<<: *git, status: {<<: *fetched, conditions: [{type: Ready, status: "False", reason: GitOperationFailed}]}}]
    expect: {status: Ready, warnings: [source-unreachable]}

  - name: released at its chart's version, which a new commit has not changed
    object: &release
      apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      metadata: {name: web, namespace: shop, generation: 1}
      status: &released
        observedGeneration: 1
        helmChart: flux-system/shop-web
        lastAttemptedRevision: 1.2.0
        history: [{chartVersion: 1.2.0}, {chartVersion: 1.1.0}]
        conditions: *ready
    related:
      - &chart
        apiVersion: source.toolkit.fluxcd.io/v1
        kind: HelmChart
        metadata: {name: shop-web, namespace: flux-system, generation: 1}
        spec: {sourceRef: {kind: GitRepository, name: fleet}}
        status: &packed {observedGeneration: 1, conditions: *ready, observedSourceArtifactRevision: "main@sha1:aaa111", artifact: {revision: 1.2.0}}
      - *git
    expect: {status: Ready, warnings: []}
  - name: its chart has a newer version
    object: *release
    related:
      - &newerChart {<<: *chart, status: {<<: *packed, artifact: {revision: 1.3.0}}}
    expect: {status: Progressing, rule: behind-source, message: "HelmChart shop-web is at 1.3.0, and the last success was at 1.2.0"}
  - name: its chart differs only in the commit that it is built from
    object: *release
    related: [{<<: *chart, status: {<<: *packed, artifact: {revision: 1.2.0+bbb222}}}]
    expect: {status: Progressing, rule: behind-source}
  - name: the registry spells its chart's version with a v
    object: *release
    related: [{<<: *chart, status: {<<: *packed, artifact: {revision: v1.2.0}}}]
    expect: {status: Ready}
  - name: a release of the API that had no history
    object: {<<: *release, status: {helmChart: flux-system/shop-web, lastAppliedRevision: 1.2.0, conditions: *ready}}
    related: [*newerChart]
    expect: {status: Progressing, rule: behind-source}
  - name: it refers to a chart
    object: {<<: *release, spec: {chartRef: {kind: HelmChart, name: shop-web, namespace: flux-system}}, status: {<<: *released, helmChart: ""}}
    related: [*newerChart]
    expect: {status: Progressing, rule: behind-source}
  - name: a chart is behind its own source
    object: *chart
    related: [*newer]
    expect: {status: Progressing, rule: behind-source}
  - name: a chart's repository is a registry, with no index
    object: {<<: *chart, spec: {sourceRef: {kind: HelmRepository, name: fleet}}}
    related: [{<<: *git, kind: HelmRepository, spec: {type: oci}, status: {}}]
    expect: {status: Ready, warnings: []}
  - name: its chart is behind the chart's source
    object: *release
    related: [*chart, *newer]
    expect: {status: Progressing, rule: source-changing, message: "HelmChart shop-web: GitRepository fleet is at main@sha1:bbb222"}
  - name: its chart cannot be built from the newer commit
    object: *release
    related:
      - <<: *chart
        status: {<<: *packed, conditions: [{type: Ready, status: "False", reason: ChartPackageError}, {type: BuildFailed, status: "True"}]}
    expect: {status: Degraded, rule: source-broken}
  - name: out of retries at its chart's version, and rolled back
    object: &stalled
      <<: *release
      status:
        <<: *released
        history: [{chartVersion: 1.1.0}]
        conditions: [{type: Stalled, status: "True", reason: RetriesExceeded}, {type: Ready, status: "False", reason: RollbackSucceeded}]
    related: [*chart, *git]
    expect: {status: Failed, reason: RetriesExceeded}
  - name: out of retries at an older version
    object: *stalled
    related: [*newerChart]
    expect: {status: Progressing, rule: behind-source}
  - name: a registry has the same digest under another tag
    object: &pulled
      <<: *release
      spec: {chartRef: {kind: OCIRepository, name: fleet, namespace: flux-system}}
      status: {<<: *released, lastAttemptedRevisionDigest: "latest@sha256:ddd444"}
    related: [{<<: *git, kind: OCIRepository, status: {<<: *fetched, artifact: {revision: "1.2.0@sha256:ddd444"}}}]
    expect: {status: Ready}
  - name: a registry has another digest under the same tag
    object: *pulled
    related: [{<<: *git, kind: OCIRepository, status: {<<: *fetched, artifact: {revision: "latest@sha256:eee555"}}}]
    expect: {status: Progressing, rule: behind-source}
  - name: only the version records the start of the digest
    object: {<<: *pulled, status: {<<: *released, lastAttemptedRevision: 1.2.0+ddd444}}
    related: [{<<: *git, kind: OCIRepository, status: {<<: *fetched, artifact: {revision: "1.2.0@sha256:ddd444555666"}}}]
    expect: {status: Ready}
  - name: an external chart's revision is no version
    object: {<<: *release, spec: {chartRef: {kind: ExternalArtifact, name: fleet, namespace: flux-system}}}
    related: [{<<: *git, kind: ExternalArtifact, status: {artifact: {revision: build-42}}}]
    expect: {status: Ready}
  - name: its revision is the applied one, whatever its source has
    object: *apps
    related: [*newer]
    expect: {status: Progressing, revision: ["main@sha1:aaa111"]}
  - name: its revision is known without its source
    object: *apps
    related: forbidden
    expect: {status: Ready, revision: ["main@sha1:aaa111"]}
  - name: an attempt has begun, and Ready is still that of the last one
    object: {<<: *apps, status: {<<: *applied, lastAttemptedRevision: "main@sha1:bbb222"}}
    related: forbidden
    expect: {status: Ready, revision: ["main@sha1:aaa111"]}
  - name: a failure is at the attempted revision
    object:
      <<: *apps
      status: &unbuilt
        <<: *applied
        lastAttemptedRevision: main@sha1:bbb222
        lastAppliedOriginRevision: main@sha1:ddd444
        conditions: [{type: Ready, status: "False", reason: BuildFailed}]
    related: [*newer]
    expect: {status: Degraded, revision: ["main@sha1:bbb222"]}
  - name: a failure before any attempt is at the source's revision
    object: {<<: *apps, status: {<<: *applied, conditions: [&early {type: Ready, status: "False", reason: ArtifactFailed}]}}
    related: [*newer]
    expect: {status: Degraded, revision: ["main@sha1:bbb222"]}
  - name: what had stalled before a push has not failed at that push
    object: {<<: *apps, status: {<<: *applied, conditions: [{<<: *early, reason: InvalidCELExpression}, {type: Stalled, status: "True"}]}}
    related: [*newer]
    expect: {status: Failed, revision: ["main@sha1:aaa111"]}
  - name: an applied artifact names its commit
    object:
      <<: *apps
      status: {<<: *applied, lastAppliedRevision: "stable@sha256:ccc333", lastAppliedOriginRevision: "main@sha1:aaa111"}
    related: forbidden
    expect: {status: Ready, revision: ["stable@sha256:ccc333", "main@sha1:aaa111"]}
  - name: the commit of an artifact that failed is known from its source
    object:
      <<: *apps
      spec: {sourceRef: {kind: OCIRepository, name: fleet}}
      status: {<<: *unbuilt, lastAttemptedRevision: "stable@sha256:ccc333"}
    related:
      - &built
        <<: *git
        kind: OCIRepository
        status:
          <<: *fetched
          artifact: {revision: "stable@sha256:ccc333", metadata: {org.opencontainers.image.revision: "main@sha1:bbb222"}}
    expect: {status: Degraded, revision: ["stable@sha256:ccc333", "main@sha1:bbb222"]}
  - name: a release is at its chart's version and digest, its Helm revision, and its source's tag and commit
    object: &released
      <<: *apps
      apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      spec: {chartRef: {kind: OCIRepository, name: fleet}}
      status: &installed
        observedGeneration: 1
        conditions: *ready
        history: [{chartVersion: 1.0.0+ccc333, ociDigest: "sha256:ccc333", version: 4, status: deployed}]
    related: [*built]
    expect: {status: Ready, revision: [1.0.0+ccc333, "sha256:ccc333", "4", "stable@sha256:ccc333", "main@sha1:bbb222"]}
  - name: a release does not take the tag and commit of an artifact that it has not installed
    object: {<<: *released, status: {<<: *installed, history: [{chartVersion: 0.9.0+eee555, ociDigest: "sha256:eee555", version: 3}]}}
    related: [*built]
    expect: {status: Progressing, revision: [0.9.0+eee555, "sha256:eee555", "3"]}
  - name: a release that was rolled back has failed at the version that it tried
    object:
      <<: *released
      status:
        <<: *installed
        lastAttemptedRevision: 2.0.0
        conditions: [{type: Ready, status: "False", reason: RollbackSucceeded}, {type: Stalled, status: "True", reason: RetriesExceeded}]
    related: forbidden
    expect: {status: Failed, revision: [2.0.0]}
  - name: a chart is at its version, and not at a commit that it was not rebuilt for
    object: &packaged
      <<: *apps
      apiVersion: source.toolkit.fluxcd.io/v1
      kind: HelmChart
      status: &packagedStatus
        observedGeneration: 1
        conditions: *ready
        observedSourceArtifactRevision: main@sha1:bbb222
        artifact: {revision: 1.0.0}
    related: [*newer]
    expect: {status: Ready, revision: [1.0.0]}
  - name: a chart has failed at the commit and the version that it tried
    object:
      <<: *packaged
      spec: {version: 2.0.0, sourceRef: {kind: GitRepository, name: fleet}}
      status: {<<: *packagedStatus, conditions: [{type: Ready, status: "False", reason: ChartPackageError}]}
    related: [*newer]
    expect: {status: Degraded, revision: ["main@sha1:bbb222", 2.0.0]}
  - name: a Kustomization that has been applied waits for its Deployment
    object: &applied
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      metadata: {name: apps, namespace: flux-system, generation: 1}
      spec: {sourceRef: {kind: GitRepository, name: shop}}
      status:
        observedGeneration: 1
        conditions: [{type: Ready, status: "True", reason: ReconciliationSucceeded, observedGeneration: 1}]
        inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
    related:
      workloads:
        - &inventoried
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web, namespace: shop, generation: 1}
          spec: {replicas: 1}
          status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1}
    expect: {status: Progressing, rule: workload-starting}
  - name: a Kustomization that has been applied, whose Deployment has given up
    object: *applied
    related: &givenUp
      workloads:
        - <<: *inventoried
          status:
            observedGeneration: 1
            conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]
    expect: {status: Degraded, rule: workload-broken, reason: ProgressDeadlineExceeded}
  - name: a Kustomization that has been applied, whose Deployment is ready
    object: *applied
    related:
      workloads:
        - <<: *inventoried
          status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1}
    expect: {status: Ready}
  - name: a Kustomization for another cluster is not held by a namesake in this one
    object:
      <<: *applied
      spec: {sourceRef: {kind: GitRepository, name: shop}, kubeConfig: {secretRef: {name: staging}}}
    related: *givenUp
    expect: {status: Ready}
