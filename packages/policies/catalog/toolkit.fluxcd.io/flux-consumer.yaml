apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: flux-consumer
spec:
  description: A Flux object that is made from a source is ready once it has reconciled the revision that the source has, and its workloads are ready.
  sources:
    - https://github.com/fluxcd/kustomize-controller/blob/HEAD/internal/controller/kustomization_controller.go
    - https://github.com/fluxcd/helm-controller/blob/HEAD/internal/controller/helmrelease_controller.go
    - https://github.com/fluxcd/helm-controller/blob/HEAD/internal/controller/helmrelease_indexers.go
    - https://github.com/fluxcd/source-controller/blob/HEAD/internal/controller/helmchart_controller.go
  match:
    - {group: kustomize.toolkit.fluxcd.io, kind: Kustomization}
    - {group: helm.toolkit.fluxcd.io, kind: HelmRelease}
    - {group: source.toolkit.fluxcd.io, kind: HelmChart}
  extends: flux-resource
  variables:
    # A HelmRelease without a chartRef has a HelmChart made for it, which it names as NAMESPACE/NAME.
    ownChart: status.?helmChart.orValue('').split('/')
    ref: >-
      spec.?sourceRef.or(spec.?chartRef).orValue(
        {'kind': 'HelmChart', 'namespace': variables.ownChart[0], 'name': variables.ownChart[?1].orValue('')})
    sourceName: variables.ref.kind + ' ' + variables.ref.name

    # These faults come before a revision is recorded as attempted, so they may be about the newest one.
    earlyFaults: >-
      ['AccessDenied', 'ArtifactFailed', 'ChartMutateError', 'DependencyNotReady', 'DirectoryCreationFailed',
      'FeatureGateDisabled', 'InvalidCELExpression', 'NoSourceArtifact', 'ResourceManagerError', 'RESTClientError',
      'SourceNotReady', 'SourceUnavailable', 'UnsupportedSourceKind', 'ValuesError']
    active: "!spec.?suspend.orValue(false) && variables.readyIsCurrent"
    succeeded: variables.active && isTrue('Ready')
    finished: >-
      variables.succeeded || variables.active && isFalse('Ready') && !(condition('Ready').reason in variables.earlyFaults)

    offered: related.source.first().?status.artifact.revision.orValue('')
    # A HelmRelease records a chart's version. From a source that has digests, it records the digest too.
    byDigest: kind == 'HelmRelease' && variables.offered.contains(':')
    release: status.?history[?0].orValue({})
    attempted: firstOf(status.?lastAttemptedRevision, status.?observedSourceArtifactRevision)
    # A Terraform whose plan has no changes applies nothing.
    handled: >-
      variables.byDigest ? firstOf(status.?lastAttemptedRevisionDigest, variables.release.?ociDigest, variables.attempted.split('+')[?1])
      : variables.succeeded && kind != 'Terraform' ? firstOf(variables.release.?chartVersion, status.?lastAppliedRevision, variables.attempted)
      : variables.attempted
    # Of main@sha1:HASH, and of the older main/HASH, only the hash counts: a new branch or tag may have the same content.
    # A version may be written with a v, and in a registry with _ for +.
    contents: >-
      [variables.handled, variables.offered].map(revision, revision.matches('[:/][0-9a-f]+$') ? revision.find('[0-9a-f]+$')
        : revision.matches('^v?[0-9]') ? revision.find('[0-9].*').replace('_', '+') : revision)
    # An ExternalArtifact may have a revision that is neither a digest nor its chart's version.
    comparable: >-
      variables.offered != '' && variables.handled != ''
      && (kind != 'HelmRelease' || variables.byDigest || isSemver(variables.contents[1], true))
    behind: >-
      variables.comparable
      && !(variables.byDigest ? variables.contents[1].startsWith(variables.contents[0]) : variables.contents[1] == variables.contents[0])

    # A source keeps its last artifact while it fails. If it only cannot reach what it had reached, nothing newer is known.
    unreachable: >-
      related.source.filter(source, statusOf(source) == 'Degraded' && isFalse(source, 'Ready')
        && !isTrue(source, 'ArtifactOutdated') && !isTrue(source, 'BuildFailed') && !isFalse(source, 'SourceVerified')
        && source.status.?observedGeneration.optMap(seen, seen >= source.metadata.?generation.orValue(0)).orValue(true))

    # A chart that is only rebuilt for a new version has seen its source's commit, but need not hold it.
    appliedNames: >-
      kind == 'HelmChart' ? [status.?artifact.revision.orValue('')]
      : kind == 'Terraform' ? [variables.attempted]
      : [firstOf(variables.release.?chartVersion, status.?lastAppliedRevision), status.?lastAppliedOriginRevision.orValue(''),
        variables.release.?ociDigest.orValue(''), string(variables.release.?version.orValue(''))]
    attemptedNames: >-
      [variables.attempted, status.?lastAttemptedRevisionDigest.orValue(''),
        status.?lastAppliedRevision.orValue('') == variables.attempted ? status.?lastAppliedOriginRevision.orValue('') : '',
        variables.release.?status.orValue('') == 'failed' ? string(variables.release.?version.orValue('')) : '',
        kind == 'HelmChart' && isSemver(spec.?version.orValue(''), true) ? spec.version : '']
    ownNames: "(isTrue('Ready') ? variables.appliedNames : variables.attemptedNames).filter(name, name != '')"
    artifact: related.readableSource.first().?status.artifact.orValue({})
    sourceNames: >-
      [variables.artifact.?revision.orValue(''), variables.artifact.?metadata[?'org.opencontainers.image.revision'].orValue('')]
        .filter(name, name != '')
    # What has stalled is not tried again with the source's next revision.
    failsEarly: >-
      variables.active && isFalse('Ready') && !isTrue('Stalled') && condition('Ready').reason in variables.earlyFaults

    awaitsHealth: >-
      variables.active && condition('Ready').reason == 'Progressing'
      && (kind == 'HelmRelease' || condition('Healthy').reason == 'Progressing')
    # An inventory's entries are NAMESPACE_NAME_GROUP_KIND. What a HelmRelease installs has its labels.
    # With a kubeConfig, they are in another cluster.
    workloadRefs: >-
      has(spec.kubeConfig) || !(kind in ['Kustomization', 'HelmRelease']) ? []
      : kind == 'HelmRelease'
      ? ['Deployment', 'StatefulSet', 'DaemonSet'].map(each, {'group': 'apps', 'kind': each, 'namespace': spec.?targetNamespace.orValue(''),
        'selector': 'helm.toolkit.fluxcd.io/name=%s,helm.toolkit.fluxcd.io/namespace=%s'.format([metadata.name, metadata.namespace])})
      : status.?inventory.entries.orValue([]).filter(entry, entry.id.matches('_(apps_(Deployment|StatefulSet|DaemonSet)|batch_Job)$'))
        .map(entry, cel.bind(id, entry.id.split('_'), {'namespace': id[0], 'name': id[1], 'group': id[2], 'kind': id[3]}))
  related:
    source:
      group: source.toolkit.fluxcd.io
      kind: ${variables.ref.kind}
      name: ${variables.ref.name}
      namespace: ${variables.ref.?namespace.orValue('')}
      required: false
    # The same, for a revision, which is known without it.
    readableSource:
      group: source.toolkit.fluxcd.io
      kind: ${variables.ref.kind}
      name: ${variables.ref.name}
      namespace: ${variables.ref.?namespace.orValue('')}
      optional: true
    workloads: {each: "${variables.workloadRefs}", optional: true, passOn: true}
  # The source knows the tag of a digest, and the commit that an OCI artifact was built from.
  revision: >-
    variables.failsEarly && size(variables.sourceNames) > 0 ? variables.sourceNames
    : variables.ownNames + variables.sourceNames.filter(name, !(name in variables.ownNames)
      && variables.ownNames.exists(own, own.contains(':') && variables.sourceNames[0].endsWith(own)))
  # Others may need what it brings, until all that it waits for is a workload of its own that is broken.
  prerequisite: >-
    !variables.awaitsHealth || countOf(related.workloads, 'Progressing') > 0
    || countOf(related.workloads, 'Degraded') + countOf(related.workloads, 'Failed') == 0
  rules:
    - name: behind-source
      description: >-
        The last success or failure was at an earlier revision than the source has. If it lasts, check the controller.
      when: variables.finished && related.source.exists(source, variables.behind)
      status: Progressing
      reason: BehindSource
      message: >-
        ${variables.sourceName} is at ${variables.offered}, and the last ${variables.succeeded ? 'success' : 'failure'}
        was at ${variables.handled}
    # An ExternalArtifact reports no generation, and need not report conditions.
    - name: source-changing
      description: The source is changing, so the last result may be of an earlier revision.
      when: >-
        variables.finished
        && related.source.exists(source, source.?status.observedGeneration.orValue(0) > 0 && statusOf(source) == 'Progressing')
      status: Progressing
      reason: BehindSource
      message: ${worstOf(related.source)}
    - name: source-broken
      description: >-
        The old revision still runs, because the source cannot fetch, verify or build the new one. The message has the
        source's error.
      when: >-
        variables.succeeded
        && related.source.exists(source, statusOf(source) in ['Degraded', 'Failed']) && size(variables.unreachable) == 0
      status: Degraded
      reason: SourceFailing
      message: ${worstOf(related.source)}
    # Without `wait` or `healthChecks`, a Kustomization is Ready as soon as it has been applied.
    - name: workload-broken
      when: variables.succeeded && countOf(related.workloads, 'Degraded') + countOf(related.workloads, 'Failed') > 0
      status: Degraded
      message: ${worstOf(related.workloads)}
    - name: workload-starting
      when: variables.succeeded && countOf(related.workloads, 'Progressing') > 0
      status: Progressing
      message: ${worstOf(related.workloads)}
  warnings:
    - name: source-unreachable
      description: It has the last revision that its source fetched, and the source cannot look for a newer one.
      when: variables.succeeded && size(variables.unreachable) > 0
      message: ${worstOf(related.source)}
