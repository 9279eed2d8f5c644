apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: flagger-canary
spec:
  description: A Canary is ready once its primary runs what its target now declares.
  sources:
    - https://github.com/fluxcd/flagger/blob/HEAD/pkg/apis/flagger/v1beta1/status.go
    - https://github.com/fluxcd/flagger/blob/HEAD/pkg/canary/status.go
    - https://github.com/fluxcd/flagger/blob/HEAD/pkg/canary/deployment_controller.go
    - https://github.com/fluxcd/flagger/blob/HEAD/pkg/canary/config_tracker.go
    - https://github.com/fluxcd/flagger/blob/HEAD/pkg/controller/scheduler.go
  match:
    - {group: flagger.app, kind: Canary}
  word: status.?phase
  variables:
    name: spec.?targetRef.name.orValue('')
    targetKind: spec.?targetRef.kind.orValue('Deployment')
    isKnative: spec.?targetRef.apiVersion.orValue('').startsWith('serving.knative.dev/')
    target: related.target[0]

    # What a promotion copies, of the target and of the primary. Flagger sets the selector's label and flagger-id, drops
    # Flux's keys, and adds -primary to names in the spec, though never to a container's own words. It stops a DaemonSet
    # with a node selector.
    copies: >-
      (related.target + related.primary).map(each, cel.bind(pod, each.?spec.template.spec.orValue({}), {
        'service': [each.?spec.ports.orValue([]), variables.targetKind == 'Service' ? each.?spec.selector.orValue({}) : {}],
        'keys': ['labels', 'annotations'].map(field, each.?spec.template.metadata[?field].orValue({}).transformMap(key, value,
          key != 'flagger-id' && !key.contains('toolkit.fluxcd.io')
          && !(key in related.primary[0].?spec.selector.matchLabels.orValue({})), value)),
        'nodes': pod.?nodeSelector.orValue({}).transformMap(key, value, key != 'flagger.app/scale-to-zero', value),
        'words': (pod.?initContainers.orValue([]) + pod.?containers.orValue([]))
          .map(c, [c.?image, c.?command, c.?args, c.?env.orValue([]).map(env, env.?value)]),
        'rest': '%s'.format([pod.transformMap(key, value, key != 'nodeSelector', value)]).replace('-primary', '')}))
    # A Knative Service has no primary, but names the revision that was promoted.
    differs: >-
      variables.isKnative
      ? variables.target.?status.observedGeneration.orValue(0) < variables.target.metadata.?generation.orValue(0)
        || variables.target.metadata.?annotations[?'flagger.app/primary-revision'] != variables.target.?status.latestCreatedRevisionName
      : size(related.primary) > 0 && variables.copies[0] != variables.copies[1]
    images: (related.target + related.primary).map(each, each.?spec.template.spec.containers.orValue([]).map(c, c.?image.orValue('')).join(', '))
    difference: >-
      size(variables.images) == 2 && variables.images[0] != variables.images[1]
      ? '%s %s has %s and the primary has %s'.format([variables.targetKind, variables.name] + variables.images)
      : '%s %s has changed'.format([variables.targetKind, variables.name])

    tracked: status.?trackedConfigs.orValue({})
    configNames: variables.tracked.filter(key, key.startsWith('configmap/')).map(key, key.split('/')[1])
    newConfigs: >-
      related.configs.filter(config, related.primaryConfigs.exists(copy,
        copy.metadata.name == config.metadata.name + '-primary' && copy.?data.orValue({}) != config.?data.orValue({})))

    # A Deployment's template is as old as its ReplicaSet, unless that has been used before. For the rest, any edit counts.
    changedAt: >-
      variables.targetKind == 'Deployment' && size(related.replicaSet) > 0
      && variables.target.?status.observedGeneration.orValue(0) >= variables.target.metadata.?generation.orValue(0)
      ? related.replicaSet[0].metadata.?creationTimestamp.orValue('') : editedAt(variables.target)
    lookedAt: status.?lastTransitionTime.orValue('')
    # Flagger does not undo what others do to the primary.
    onlyPrimaryEdited: >-
      related.primary.exists(primary, editedAt(primary) > variables.lookedAt) && variables.changedAt != ''
      && variables.changedAt < variables.lookedAt

    # After a failure the target goes on differing from the primary, so only times tell whether it has been tried.
    # The condition keeps the time of the failure, while status.lastTransitionTime moves at every look that Flagger takes.
    failedAt: firstOf(condition('Promoted').?lastUpdateTime, condition('Promoted').?lastTransitionTime, variables.lookedAt)
    interval: >-
      cel.bind(text, spec.?analysis.interval.orValue(''),
        [text.matches('^([0-9]+[hms])+$') ? duration(text) : duration('1m'), duration('10s')].max())
    # The look that finds a change still writes Failed before it starts the run, so only the next one shows that none will.
    lateLook: duration('5s')
    untriedAfter: >-
      variables.lookedAt == '' ? variables.failedAt
      : [variables.failedAt, string(timestamp(variables.lookedAt) - variables.interval - variables.lateLook)].max()
    # In the second of the failure Flagger itself edits the target, but makes no ReplicaSet.
    untried: >-
      variables.changedAt == '' || variables.changedAt > variables.untriedAfter
      || variables.targetKind == 'Deployment' && related.replicaSet.exists(set, set.metadata.?creationTimestamp == optional.of(variables.untriedAfter))
    # A target that is put back to what the primary runs starts no run, and the phase stays Failed.
    putBack: (variables.isKnative || size(related.primary) > 0) && !variables.differs && variables.changedAt > variables.failedAt
  related:
    target:
      group: "${variables.isKnative ? 'serving.knative.dev' : variables.targetKind == 'Service' ? '' : 'apps'}"
      kind: ${variables.targetKind}
      name: ${variables.name}
      causes: false
      required: false
    primary:
      group: "${variables.targetKind == 'Service' ? '' : 'apps'}"
      kind: ${variables.targetKind}
      name: "${variables.isKnative ? '' : variables.name + '-primary'}"
      causes: false
    replicaSet:
      group: apps
      kind: ReplicaSet
      selector: ${variables.target.?spec.selector.orValue('')}
      ownedBy: target
      where: >-
        cel.bind(notes, item.metadata.?annotations.orValue({}), !('deployment.kubernetes.io/revision-history' in notes)
          && notes[?'deployment.kubernetes.io/revision'] == variables.target.metadata.?annotations[?'deployment.kubernetes.io/revision'])
      causes: false
    configs: {group: "", kind: ConfigMap, name: "${variables.configNames}", causes: false, required: false}
    primaryConfigs: {group: "", kind: ConfigMap, name: "${variables.configNames.map(name, name + '-primary')}", causes: false}
  message: ${condition('Promoted').message}
  # It is the rollout that waits for its workload.
  prerequisite: false
  rules:
    - name: suspended
      when: spec.?suspend.orValue(false)
      status: Suspended
      message: Canary runs are suspended
    # Flagger reports no generation, and notices a change only at its next interval. Until then the phase is the last run's.
    - name: target-changed
      description: >-
        The workload has changed since the last run. Flagger starts the next one within its analysis interval.
      is: [Initialized, Succeeded]
      when: related.target.exists(target, variables.differs && !variables.onlyPrimaryEdited)
      status: Progressing
      reason: NewRevision
      message: ${variables.difference}; Flagger has not started its run
    - name: config-changed
      description: A ConfigMap that Flagger tracks has changed since the last run.
      is: [Initialized, Succeeded]
      when: size(variables.newConfigs) > 0
      status: Progressing
      reason: NewRevision
      message: ConfigMap ${variables.newConfigs[0].metadata.name} has changed; Flagger has not started its run
    - {name: promoted, is: [Initialized, Succeeded], status: Ready, reason: "${word}"}
    - name: config-changed-since-failure
      is: Failed
      when: related.configs.exists(config, editedAt(config) > variables.untriedAfter)
      status: Progressing
      reason: NewRevision
      message: A ConfigMap has changed since the run that failed
    # A run that failed for a Secret's new data would leave the same traces, and those data are never read.
    - name: put-back
      is: Failed
      when: >-
        has(status.lastPromotedSpec) && status.?lastAppliedSpec == status.?lastPromotedSpec
        && related.target.exists(target, variables.putBack)
        && size(variables.newConfigs) == 0 && size(variables.tracked) == size(variables.configNames)
        && !related.primary.exists(primary, statusOf(primary) in ['Degraded', 'Failed'])
      status: Ready
      reason: PutBack
      message: The last run failed, and ${variables.targetKind} ${variables.name} has been put back to what the primary runs
    - name: target-changed-since-failure
      is: Failed
      when: >-
        related.target.exists(target, variables.untried
          && (variables.differs || variables.putBack && related.primary.all(primary, variables.changedAt > editedAt(primary))))
      status: Progressing
      reason: NewRevision
      message: ${variables.difference}; the run that failed was for an earlier revision
    - {name: rolled-back, is: Failed, status: Failed}
    - {name: awaiting-approval, is: [Waiting, WaitingPromotion], status: Suspended, reason: "${word}"}
    - name: in-progress
      status: Progressing
      reason: ${word}
      message: "${condition('Promoted').present ? condition('Promoted').message : 'Waiting for Flagger to set up the canary'}"
