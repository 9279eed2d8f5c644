apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: argo-application
spec:
  description: An Argo CD Application is ready once it is synced to its current sources and healthy, with no operation under way.
  sources:
    - https://github.com/argoproj/argo-cd/blob/HEAD/pkg/apis/application/v1alpha1/types.go
    - https://github.com/argoproj/argo-cd/blob/HEAD/controller/appcontroller.go
    - https://github.com/argoproj/argo-cd/blob/HEAD/controller/hydrator/hydrator.go
  match:
    - {group: argoproj.io, kind: Application}
  word: status.?sync.status.orValue('Unknown')
  variables:
    health: status.?health.status.orValue('Unknown')
    operation: status.?operationState.orValue({})
    # These conditions have no status: being listed makes them true.
    errors: status.?conditions.orValue([]).filter(c, c.type.endsWith('Error'))
    # There is no observedGeneration, so the spec is held against the copy that was last compared. That copy lacks
    # empty options and null Helm values, so only the other values are listed. The API server sorts the keys of both.
    sources: >-
      [spec, status.?sync.comparedTo.orValue(spec)]
      .map(holder, size(holder.?sources.orValue([])) > 0 ? holder.sources : [holder.?source.orValue({})])
      .map(sources, sources.map(source, [
        jsonPath(source, '$..*').filter(value, !(type(value) in [map, list]) && !(value in [null, '', false])),
        jsonPath(source.?helm.valuesObject.orValue({}), '$..*').filter(value, type(value) in [bool, string])]))
    # Argo CD may add the server to a destination that only has a name.
    moved: >-
      status.?sync.comparedTo.destination.optMap(compared, ['server', 'name', 'namespace'].exists(field,
      !(spec.?destination[?field].orValue('') in ['', compared[?field].orValue('')]))).orValue(false)
    warnings: status.?conditions.orValue([]).filter(c, c.type.endsWith('Warning'))
    hydration: status.?sourceHydrator.currentOperation.orValue({})
    # The last hydration keeps a copy of the settings that it had.
    hydratorChanged: >-
      has(spec.sourceHydrator) && has(variables.hydration.sourceHydrator)
      && ['drySource', 'syncSource', 'hydrateTo'].exists(part, ['repoURL', 'targetRevision', 'targetBranch', 'path'].exists(field,
        spec.sourceHydrator[?part][?field].orValue('') != variables.hydration.sourceHydrator[?part][?field].orValue('')))

    phase: variables.operation.?phase.orValue('')
    isDryRun: variables.operation.?operation.sync.dryRun.orValue(false)
    # Each of these records has `revision` and `source`, or `revisions` and `sources`.
    compared: >-
      cel.bind(sync, status.?sync.orValue({}), {'revision': sync.?revision.orValue(''), 'revisions': sync.?revisions.orValue([]),
        'source': sync.?comparedTo.source.orValue({}), 'sources': sync.?comparedTo.sources.orValue([])})
    attempted: variables.operation.?syncResult.or(variables.operation.?operation.sync).orValue({})
    deployed: "status.?history.orValue([]).last().orValue(variables.isDryRun ? {} : variables.attempted)"
    # status.sync has a commit as soon as it is seen. Until that is synced, the health is of what was deployed before.
    judged: >-
      variables.phase in ['Running', 'Terminating'] ? variables.attempted
      : variables.errors.exists(error, error.type != 'SyncError') || word == 'Synced' ? variables.compared
      : variables.phase in ['Failed', 'Error'] ? variables.attempted
      : size(variables.errors) > 0 ? variables.compared : variables.deployed
    resolved: >-
      (size(variables.judged.?revisions.orValue([])) > 0 ? variables.judged.revisions : [variables.judged.?revision.orValue('')])
        .transformList(index, revision, cel.bind(source, variables.judged.?sources[?index].or(variables.judged.?source).orValue({}), {
          'revision': revision,
          'target': source.?targetRevision.orValue(''),
          'origin': source.?repoURL.orValue('') + ' ' + source.?chart.orValue('')}))
    # Two sources that follow one branch are at a commit only once both are.
    agreed: >-
      variables.resolved.filter(one, one.origin == ' ' || variables.resolved.all(other,
        other.origin != one.origin || other.target != one.target || other.revision == one.revision))
    hydrated: status.?sourceHydrator.lastSuccessfulOperation.orValue({})
    workloadRefs: >-
      status.?resources.orValue([]).filter(each, each.?status.orValue('') != 'OutOfSync'
        && each.?group.orValue('') + '/' + each.?kind.orValue('')
          in ['apps/Deployment', 'apps/StatefulSet', 'apps/DaemonSet', 'batch/Job', 'argoproj.io/Rollout'])
  related:
    workloads: {each: "${variables.workloadRefs}", optional: true}
  # A tag goes before the commit or digest that it was resolved to. What was pushed to a hydrator is the dry commit.
  revision: >-
    variables.hydration.?phase.orValue('') == 'Failed' ? [variables.hydration.?drySHA.orValue('')]
    : variables.agreed.map(each, each.revision.matches('^(sha256:)?[0-9a-f]{40,}$') && each.target != 'HEAD'
        && !each.revision.startsWith(each.target) ? each.target + '@' + each.revision : each.revision)
      + variables.agreed.filter(each, variables.hydrated.?hydratedSHA == optional.of(each.revision))
        .map(each, variables.hydrated.?drySHA.orValue(''))
  # Others may need what it brings, until all that it waits for is a workload of its own that is broken.
  prerequisite: >-
    word != 'Synced' && variables.phase != 'Running' || countOf(related.workloads, 'Progressing') > 0
    || countOf(related.workloads, 'Degraded') + countOf(related.workloads, 'Failed') == 0
  rules:
    - name: skipped
      when: metadata.?annotations[?'argocd.argoproj.io/skip-reconcile'].orValue('') == 'true'
      status: Suspended
      message: The annotation argocd.argoproj.io/skip-reconcile is set
    - name: not-compared-yet
      when: >-
        metadata.?annotations[?'argocd.argoproj.io/refresh'].hasValue()
        || size(variables.errors) == 0 && (variables.moved || !has(spec.sourceHydrator) && variables.sources[0] != variables.sources[1])
      status: Progressing
      reason: Stale
      message: Waiting for Argo CD to compare the application with its sources
    - name: sync-retrying
      when: variables.phase == 'Running' && variables.operation.?retryCount.orValue(0) > 0
      status: Degraded
      message: ${variables.operation.?message}
    - name: syncing
      when: has(self.operation) || variables.phase in ['Running', 'Terminating']
      status: Progressing
      message: "${variables.phase == 'Running' ? variables.operation.?message.orValue('A sync is running') : 'Waiting for the current operation'}"
    - name: error
      when: size(variables.errors) > 0
      status: Degraded
      reason: ${variables.errors[0].type}
      message: ${variables.errors[0].?message}
    # An automated sync tries each revision, once a sync window lets it.
    - name: sync-failed-earlier
      description: >-
        The sync that failed was of an earlier revision than the source has. If it lasts, check the controller.
      is: OutOfSync
      when: >-
        variables.phase in ['Failed', 'Error'] && has(variables.operation.syncResult)
        && spec.?syncPolicy.automated.hasValue() && spec.syncPolicy.automated.?enabled.orValue(true)
        && (variables.operation.syncResult.?revision.orValue('') != status.sync.?revision.orValue('')
          || variables.operation.syncResult.?revisions.orValue([]) != status.sync.?revisions.orValue([]))
        && variables.health != 'Degraded'
      status: Progressing
      reason: BehindSource
      message: The sync that failed was of an earlier revision than ${status.sync.?revisions.orValue([status.sync.?revision.orValue('')]).join(', ')}
    # A failed hook leaves the application Synced. A failure at an earlier revision no longer counts.
    - name: sync-failed
      when: >-
        variables.phase in ['Failed', 'Error'] && (word != 'Synced'
        || variables.operation.?syncResult.revision.orValue('') == status.?sync.revision.orValue('')
        && variables.operation.?syncResult.revisions.orValue([]) == status.?sync.revisions.orValue([]))
      status: Degraded
      message: ${variables.operation.?message}
    # The application stays synced to the last commit that was hydrated.
    - name: not-hydrated-yet
      when: variables.hydratorChanged
      status: Progressing
      reason: Stale
      message: Waiting for Argo CD to hydrate the application from its current source
    - name: hydration-failed
      when: variables.hydration.?phase.orValue('') == 'Failed'
      status: Degraded
      message: ${variables.hydration.?message}
    - name: hydrating
      when: variables.hydration.?phase.orValue('') == 'Hydrating'
      status: Progressing
    # The end of a sync is written first, and the comparison that follows it later.
    - name: not-compared-since-sync
      when: >-
        variables.phase == 'Succeeded' && !variables.isDryRun && has(status.reconciledAt)
        && status.reconciledAt < variables.operation.?finishedAt.orValue('')
      status: Progressing
      reason: Stale
      message: The sync has ended, and Argo CD has not looked at the application's health since
    - name: resources-degraded
      when: variables.health == 'Degraded'
      status: Degraded
      message: ${status.health.?message.orValue('Some of its resources are degraded')}
    - name: resources-suspended
      is: Synced
      when: variables.health == 'Suspended'
      status: Suspended
      message: Some of its resources are suspended
    - name: synced-and-healthy
      is: Synced
      when: variables.health == 'Healthy'
      status: Ready
      message: Synced and healthy
    - {name: converging, status: Progressing, message: "Sync status is ${word} and health is ${variables.health}"}
  warnings:
    - name: resource-warning
      when: size(variables.warnings) > 0
      reason: ${variables.warnings[0].type}
      message: ${variables.warnings[0].?message}
