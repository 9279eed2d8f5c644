apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: conventions
spec:
  description: For kinds with no policy of their own. It reads the conditions and words that most controllers share.
  sources:
    - https://github.com/kubernetes/community/blob/HEAD/contributors/devel/sig-architecture/api-conventions.md
    - https://gateway-api.sigs.k8s.io/geps/gep-1364/
    - https://github.com/rancher/wrangler/blob/HEAD/pkg/kstatus/kstatus.go
  match:
    - {group: "*", kind: "*"}
  extends: manifest-fields
  variables:
    # The status, whatever its shape. A few kinds have one word in its place.
    fields: "type(status) == map ? status : {'status': status}"
    texts: >-
      variables.fields.filter(field, type(variables.fields[field]) == string && variables.fields[field] != '')
    # The fields that the rules read by name.
    errorNames: "['error', 'errorMessage', 'failureMessage']"
    wordNames: "['phase', 'state', 'status', 'health', 'provisioningState']"
    flagNames: "['ready', 'readyToUse', 'healthy']"
    countNames: "['readyReplicas', 'availableReplicas', 'updatedReplicas']"
    tellingNames: variables.errorNames + variables.wordNames + variables.flagNames + variables.countNames + ['replicas']
    hasTellingFields: >-
      variables.fields.exists(field, field != 'conditions'
      && (type(variables.fields[field]) == list || field in variables.tellingNames))
    errorFields: variables.errorNames.filter(field, field in variables.texts)
    detail: >-
      (['message'] + variables.errorFields + ['reason']).filter(field, field in variables.texts)
      .first().optMap(field, ': ' + variables.fields[field]).orValue('')

    # A task runs to an end, so for it "running" means "not done".
    isTask: >-
      !kind.matches('Cron|Schedule|Recurring')
      && (kind.matches('(Backup|Restore|Snapshot|Clone|Import|Export|Migration|Upgrade|Promotion)(Session)?$')
      || kind.matches('(Job|JobSet|Task|Run|Workflow|Execution|Operation|OpsRequest)$')
      || kind.matches('(Build|Test|Scan|Analysis|Experiment)$'))
    hasEnded: >-
      variables.texts.exists(field, field.matches('^(completion|completed|finish|finished|end)(At|Time|Timestamp)$'))

    # Conditions. One that describes an earlier generation has the status Unknown.
    conditions: >-
      cel.bind(listed, variables.fields.?conditions.orValue([]), type(listed) != list ? []
      : listed.map(c, type(c) == map && type(c.?type.orValue(0)) == string, condition(c.type)))
    types: variables.conditions.map(c, c.type)
    faultType: "'^(Fail|Error|Invalid)|(Degraded|Failed|Failing|Failure|Errors?|Invalid|Unhealthy)$'"
    activityType: >-
      '^(Reconciling|NotReady|Pending|Disrupt(ing|ed|ionTarget|ionReason))$'
      + '|(Progressing|Creating|Updating|Upgrading|Restarting|InProgress)$'
    errorReason: "'(?i)fail(ed|ing|ure|$)|error|invalid|denied|backoff|abort|exceeded'"
    # As in NoErrors, NotDegraded and FailoverReady.
    harmless: "'(^|/)No[A-Z]|(Not?|Without)(Degraded|Fail|Error|Invalid|Unhealthy|Exceeded)|Failover'"
    waitingReason: "'Pending|Waiting|Progress|Reconciling|Creating|Initializing'"

    # The first of these that the object has speaks for the whole.
    summaryTypes: >-
      ['Succeeded', 'Complete', 'Completed'].filter(t, t in variables.types && variables.isTask)
      + ['Ready', kind + 'Ready', 'Available', kind + 'Available', 'Healthy', 'Succeeded', 'Successful', 'Complete',
      'Completed', 'Established', 'Programmed', 'Reconciled'].filter(t, t in variables.types)
    # Failing those, a step that a controller reports last. A task is not done just because one step is, and
    # Crossplane, whose reason is ReconcileSuccess, can report Synced before it reports Ready.
    lastSteps: >-
      variables.isTask ? [] : variables.types.filter(t, t in ['Accepted', 'Valid']
      || t == 'Synced' && condition(t).reason != 'ReconcileSuccess'
      || t.matches('.(Succeeded|Success|Synced|Synchronized|UpToDate)$')
      && !t.matches('^Pre[A-Z]|Init|Valid|Verif|Fetch|Download')
      || t.endsWith('Available') && variables.types.exists(other, other.endsWith('Degraded')))
    summary: "size(variables.summaryTypes) > 0 ? variables.summaryTypes[0] : variables.lastSteps.first().orValue('')"

    withErrors: >-
      variables.conditions.filter(c, (c.status == 'False' || c.type == variables.summary) && c.reason != ''
      && c.reason.matches(variables.errorReason) && !c.reason.matches(variables.harmless))
    # The true conditions that could name a fault or an activity. Patterns are slow, and most conditions cannot.
    raised: >-
      variables.conditions.filter(c, c.status == 'True' && (c.type == 'NotReady'
      || !(c.type.endsWith('Ready') || c.type.endsWith('Available') || c.type.endsWith('Synced'))))
    faults: >-
      variables.raised.filter(c, c.type.matches(variables.faultType) && !c.type.matches(variables.harmless))
      + variables.conditions.filter(c, c.status == 'False' && !c.reason.matches(variables.waitingReason)
      && c.type in ['Synced', 'Valid', 'Accepted', 'Applied', 'ResolvedRefs'])
      + variables.withErrors.filter(c, c.status == 'False'
      && c.type != variables.summary && c.type != 'Stalled' && !c.type.matches(variables.faultType))
    # Like a Deployment, many kinds keep Progressing true after a rollout, with a reason that says it is over.
    activities: >-
      variables.raised.filter(c,
      (c.type.matches(variables.activityType) || c.type == 'Running' && variables.isTask && !variables.hasEnded)
      && !c.reason.matches('(Available|Completed?|Succeeded|Successful)$'))
    # Only Ready and Succeeded are known to sum up the rest. Any weaker sign is outweighed by a part that is not well.
    partType: >-
      variables.summary in ['Ready', 'Succeeded'] ? '^(Available|Healthy)$'
      : '(Ready|Available|Healthy|Succeeded|Synced|Applied|Configured|Installed|Deployed|Programmed)$'
    ailingParts: >-
      variables.conditions.filter(c, c.status != 'True' && c.type.matches(variables.partType)
      && !c.type.matches('Not?[A-Z]|(Update|Upgrade)s?Available') && !c.reason.matches('Disabled|NotRequired|Skipped'))

    # The Gateway API's shape: a set of conditions from each parent or ancestor, and for each listener.
    entries: >-
      cel.bind(listed, variables.fields.?parents.or(variables.fields.?ancestors).orValue([]),
      type(listed) != list ? [] : listed.filter(entry, type(entry) == map && has(entry.conditions)))
    listeners: >-
      cel.bind(listed, variables.fields.?listeners.orValue([]),
      type(listed) != list ? [] : listed.filter(entry, type(entry) == map && has(entry.conditions)))
    answers: >-
      (variables.entries + variables.listeners).map(entry,
      ['Accepted', 'ResolvedRefs', 'Programmed'].map(t, condition(entry, t)).filter(c, c.present && c.status != 'True'))
    refusals: >-
      variables.answers.map(list, list.filter(c, c.status == 'False' && !c.reason.matches(variables.waitingReason)))
      .filter(list, size(list) > 0).map(list, list[0])

    # Each short text that sums up the status, with the field that holds it.
    written: >-
      variables.wordNames.map(field, field in variables.texts, {'field': field, 'text': variables.fields[field]})
      + ['state', 'status'].map(field, type(variables.fields[?field].orValue(0)) == map
      && type(variables.fields[field].?phase.orValue(0)) == string,
      {'field': field + '.phase', 'text': variables.fields[field].phase})
    words: >-
      variables.written.map(w, {'field': w.field, 'text': w.text,
      'word': w.text.lowerAscii().replace(' ', '').replace('_', '').replace('-', '')})
    good: >-
      ['ready', 'healthy', 'available', 'online', 'green', 'ok', 'succeeded', 'success', 'successful', 'complete',
      'completed', 'bound', 'established', 'exists', 'deployed', 'provisioned']
      + (variables.isTask ? [] : ['running', 'active', 'operational', 'installed', 'accepted', 'valid', 'synced'])
    otherWords: variables.words.filter(w, !(w.word in variables.good))
    badWords: >-
      variables.otherWords.filter(w, w.word.matches('fail|error|degraded|unhealthy|invalid|crash|backoff')
      || w.word in ['red', 'broken', 'lost', 'denied', 'rejected', 'aborted', 'timedout', 'stalled', 'unavailable',
      'offline'])
    busyWords: >-
      variables.otherWords.filter(w, w.word.matches('^(not|waiting|pending)|inprogress')
      || w.word.matches('(pend|progress|provision|creat|updat|upgrad|initiali[sz]|install|start|deploy|reconcil)ing$')
      || w.word.matches('(scal|delet|terminat|stopp|restor|migrat|prepar|process|sync|configur|build)ing$')
      || w.word in ['new', 'queued', 'unready', 'yellow', 'running', 'active', 'accepted'])
    flags: variables.flagNames.filter(field, type(variables.fields[?field].orValue('')) == bool)
    falseFlags: variables.flags.filter(field, !status[field])

    # Lists of parts that each have a phase of their own. A history, or a task's attempts, may hold old failures.
    partLists: >-
      variables.fields.filter(field, field != 'conditions' && type(variables.fields[field]) == list
      && !variables.isTask && !field.matches('(?i)conditions|history|transition|event|^(last|recent|previous)'))
    failingLists: >-
      variables.partLists.filter(field, status[field].exists(part,
      type(part) == map && part.?phase.orValue('') in ['Failed', 'failed', 'Failure', 'failure', 'Error', 'error']))
    pendingLists: >-
      variables.partLists.filter(field, status[field].exists(part,
      type(part) == map && part.?phase.orValue('') in ['Pending', 'pending']))

    # Counts as a Deployment has them.
    counts: >-
      type(spec.?replicas.orValue('')) != int ? []
      : variables.countNames.filter(field, type(variables.fields[?field].orValue('')) == int)
    shortCounts: variables.counts.filter(field, status[field] < spec.replicas)
    surplusCounts: >-
      type(spec.?replicas.orValue('')) != int ? []
      : (variables.counts + ['replicas']).filter(field, type(variables.fields[?field].orValue('')) == int && status[field] > spec.replicas)
    # The spec's number may be for each shard or zone, or only where an autoscaler began.
    countsOtherwise: spec.exists(field, field.matches('(?i)shard|zones|autoscal|^hpa|^(max|min)Replicas$'))
    hasOldReplicas: >-
      'updatedReplicas' in variables.counts && type(status.?replicas.orValue('')) == int
      && status.replicas > status.updatedReplicas

    pausedBySpec: >-
      spec.?suspend.orValue(false) == true || spec.?suspended.orValue(false) == true || spec.?paused.orValue(false) == true
    pausedByAnnotation: >-
      metadata.?annotations.orValue({}).exists(key, metadata.annotations[key] in ['true', 'on']
      && key.matches('/(paused?|suspend(ed)?|hibernat(e|ion))$'))
    pausedByStatus: >-
      variables.words.exists(w, w.word in ['paused', 'suspended', 'hibernated', 'stopped'])
      || variables.conditions.exists(c, c.status == 'True' && c.type in ['Paused', 'Suspended']
      || c.status == 'False' && c.reason == 'ReconcilePaused')
  related:
    definition:
      group: apiextensions.k8s.io
      kind: CustomResourceDefinition
      name: ${kindInfo.?plural.optMap(plural, plural + '.' + apiVersion.split('/')[0])}
      causes: false
  rules:
    # The usual ready object, which has nothing that the rules before `ready` look at. A test holds that it changes no verdict.
    # Where the status has no conditions, `isTrue` would read any that are beside it, which `variables.conditions` leaves out.
    - name: plainly-ready
      description: >-
        `Ready` is true, and there is nothing else to look at.
      when: >-
        variables.fields.?conditions.hasValue() && isTrue('Ready')
        && !variables.hasTellingFields && !variables.pausedBySpec && !variables.pausedByAnnotation
        && variables.conditions.all(c, c.status == 'True' && c.type in ['Ready', 'Available', 'Synced', 'Healthy', 'Reconciled'])
        && !condition('Ready').reason.matches(variables.errorReason)
      status: Ready
      reason: ${firstOf(condition('Ready').reason, 'Ready')}
      message: ${firstOf(condition('Ready').message, 'Ready is True')}

    # Rancher's library sets Stalled for any error, with that word as the reason, and tries again.
    - name: stalled-for-now
      description: >-
        `Stalled` is true, as Rancher's controllers write it while they retry.
      when: isTrue('Stalled') && (condition('Stalled').reason == 'Stalled' || apiVersion.contains('.cattle.io/'))
      status: Degraded
    - name: stalled
      description: Any other current `Stalled` is true.
      when: isTrue('Stalled')
      status: Failed
    - name: task-failed
      description: >-
        A task has an end time, and `Failed` is true or `Succeeded` false. A task is a kind whose name ends in `Backup`,
        `Restore`, `Build`, `Job`, `Migration` or the like.
      when: (isTrue('Failed') || isFalse('Succeeded')) && variables.isTask && variables.hasEnded
      status: Failed
    - name: task-ended-badly
      description: >-
        A task has an end time, and its word is `failed` or `aborted`. A word is the text of `phase`, `state`, `health`
        or the like.
      when: variables.badWords.exists(w, w.word in ['failed', 'aborted']) && variables.isTask && variables.hasEnded
      status: Failed
      reason: Failed
      message: status.${variables.badWords[0].field} is ${variables.badWords[0].text}${variables.detail}
    - name: paused
      description: There is a pause in the spec, the status or an annotation.
      when: variables.pausedBySpec || variables.pausedByAnnotation || variables.pausedByStatus
      status: Suspended
      reason: Suspended
      message: The ${kind} is paused

    - name: fault-condition
      description: >-
        `…Degraded`, `…Failing` or the like is true, or `Synced`, `Valid` or the like is false. Or a false condition has
        an error as its reason.
      when: size(variables.faults) > 0
      status: Degraded
      reason: ${firstOf(variables.faults[0].reason, variables.faults[0].type)}
      message: >-
        ${variables.faults[0].type} is ${variables.faults[0].status}${variables.faults[0].message == '' ? '' : ':'}
        ${variables.faults[0].message}
    - name: refused
      description: A parent, ancestor or listener refuses it, in a status shaped as the Gateway API defines.
      when: size(variables.refusals) > 0
      status: Degraded
      reason: ${firstOf(variables.refusals[0].reason, 'Refused')}
      message: ${firstOf(variables.refusals[0].message, variables.refusals[0].type + ' is False')}
    - name: fault-word
      description: A word is bad, such as `Error` or `Unhealthy`.
      when: size(variables.badWords) > 0
      status: Degraded
      reason: FaultReported
      message: status.${variables.badWords[0].field} is ${variables.badWords[0].text}${variables.detail}
    - name: activity-condition
      description: >-
        `Reconciling`, `…Progressing` or the like is true, or a task is `Running`.
      when: size(variables.activities) > 0 && isTrue(variables.activities[0].type)
      status: Progressing
    # A true summary counts too: some controllers set Ready or Complete to True with the reason Failed.
    - name: condition-failing
      description: >-
        The summary has an error as its reason, even if it is true. The summary is the first there is of `Ready`,
        `<Kind>Ready`, `Available`, `Succeeded` and the like. Failing those, it is `Accepted`, `…Succeeded`, `…Synced`
        or the like.
      when: >-
        variables.withErrors.exists(c, c.type == variables.summary) && condition(variables.summary).status != 'Unknown'
        || isFalse(variables.summary) && condition(variables.summary).?severity.orValue('') == 'Error'
      status: Degraded
    - name: fault-field
      description: >-
        `error`, `errorMessage` or `failureMessage` has a text, and no summary is true.
      when: size(variables.errorFields) > 0 && !isTrue(variables.summary)
      status: Degraded
      reason: FaultReported
      message: ${variables.fields[variables.errorFields[0]]}
    - name: part-failing
      description: A list in the status has a part whose `phase` is a failure.
      when: size(variables.failingLists) > 0
      status: Degraded
      reason: FaultReported
      message: An entry of status.${variables.failingLists[0]} has failed

    - name: condition-stale
      description: The summary is stale. Where there is none, any condition is.
      when: "variables.summary != '' ? condition(variables.summary).stale : variables.conditions.exists(c, c.stale)"
      status: Progressing
      reason: Stale
      message: Its conditions describe an earlier generation
    - name: condition-not-true
      description: The summary is not true.
      when: variables.summary != '' && !isTrue(variables.summary)
      status: Progressing
      reason: ${firstOf(condition(variables.summary).reason, 'Not' + variables.summary)}
      message: >-
        ${firstOf(condition(variables.summary).message,
        variables.summary + ' is ' + condition(variables.summary).status)}
    - name: part-not-ready
      description: A condition for some part, such as `Available` or `Healthy`, is not true.
      when: size(variables.ailingParts) > 0
      status: Progressing
      reason: ${firstOf(variables.ailingParts[0].reason, 'PartNotReady')}
      message: ${firstOf(variables.ailingParts[0].message, variables.ailingParts[0].type + ' is not True')}
    - name: part-pending
      description: A list in the status has a part whose `phase` is `Pending`.
      when: size(variables.pendingLists) > 0
      status: Progressing
      reason: InProgress
      message: An entry of status.${variables.pendingLists[0]} is pending
    - name: not-accepted-yet
      description: A parent, ancestor or listener has yet to accept it.
      when: >-
        variables.answers.exists(list, size(list) > 0) || variables.entries.exists(entry, !isTrue(entry, 'Accepted'))
        || size(variables.entries) > 0 && size(variables.entries) < size(spec.?parentRefs.orValue([]))
      status: Progressing
      reason: Pending
      message: Not every parent, ancestor or listener has accepted it yet
    - name: activity-word
      description: A word is busy, such as `Creating`, or `Running` for a task.
      when: size(variables.busyWords) > 0
      status: Progressing
      reason: InProgress
      message: status.${variables.busyWords[0].field} is ${variables.busyWords[0].text}${variables.detail}
    - name: ready-field-false
      description: The field `ready`, `readyToUse` or `healthy` is false.
      when: size(variables.falseFlags) > 0
      status: Progressing
      reason: NotReady
      message: status.${variables.falseFlags[0]} is false${variables.detail}
    - name: replicas-short
      description: There are too few ready, available or updated replicas.
      when: size(variables.shortCounts) > 0
      status: Progressing
      reason: WaitingForReplicas
      message: >-
        ${status[variables.shortCounts[0]]} of ${spec.replicas} replicas are
        ${variables.shortCounts[0].replace('Replicas', '')}
    - name: old-replicas
      description: Some replicas are not updated.
      when: variables.hasOldReplicas
      status: Progressing
      reason: WaitingForReplicas
      message: ${status.replicas - status.updatedReplicas} old replicas have yet to go
    - name: surplus-replicas
      description: There are too many replicas, and no shards, zones or autoscaler to explain it.
      when: size(variables.surplusCounts) > 0 && !variables.countsOtherwise
      status: Progressing
      reason: ScalingDown
      message: ${status[variables.surplusCounts[0]]} replicas remain, and ${spec.replicas} are wanted

    - name: ready
      description: >-
        `Ready` is true.
      when: variables.summary == 'Ready' && isTrue('Ready')
      status: Ready
      message: ${firstOf(condition('Ready').message, 'Ready is True')}
    # A last step is weak evidence, so it does not outweigh a word that is not known.
    - name: condition-true
      description: Another summary is true.
      when: (size(variables.summaryTypes) > 0 || size(variables.otherWords) == 0) && isTrue(variables.summary)
      status: Ready
      reason: ${firstOf(condition(variables.summary).reason, variables.summary)}
      message: ${firstOf(condition(variables.summary).message, variables.summary + ' is True')}
    - name: accepted
      description: Every parent or ancestor has accepted it.
      when: size(variables.entries) > 0
      status: Ready
      reason: Accepted
      message: Every parent or ancestor that reports on it has accepted it
    - name: ready-field-true
      description: The field `ready`, `readyToUse` or `healthy` is true.
      when: size(variables.flags) > 0
      status: Ready
      reason: Ready
      message: status.${variables.flags[0]} is true
    - name: ready-word
      description: Every word is good, such as `Healthy`.
      when: size(variables.words) > 0 && size(variables.otherWords) == 0
      status: Ready
      reason: ReadyReported
      message: status.${variables.words[0].field} is ${variables.words[0].text}
    - name: replicas-ready
      description: The replica counts are full, and there is an `observedGeneration` and no word.
      when: "'readyReplicas' in variables.counts && has(status.observedGeneration) && size(variables.words) == 0"
      status: Ready
      reason: ReplicasReady
      message: ${status.readyReplicas} of ${spec.replicas} replicas are ready

    - name: no-status-expected
      description: It has no status, and nor has its kind's schema.
      when: size(variables.fields) == 0 && !kindInfo.?statusInSchema.orValue(true)
      status: Ready
      reason: Exists
      message: This kind has no status, so it is ready once it exists
    # Scaffolding leaves many kinds with a status that has no fields, so that nothing can ever be written to it.
    - name: status-empty-by-design
      description: It has no status, and that of its kind's schema is empty.
      when: >-
        size(variables.fields) == 0 && apiVersion.contains('.') && has(kindInfo.plural)
        && related.definition.exists(crd, crd.spec.versions.exists(version, apiVersion.endsWith('/' + version.name)
        && version.?schema.openAPIV3Schema.properties.status.optMap(shape, size(shape.?properties.orValue({})) == 0
        && !has(shape.additionalProperties) && shape.?type.orValue('') == 'object'
        && !shape[?'x-kubernetes-preserve-unknown-fields'].orValue(false)).orValue(false)))
      status: Ready
      reason: Exists
      message: This kind's status has no fields, so it is ready once it exists
    - name: no-status-yet
      description: It has no status, and should have one.
      when: >-
        variables.fields.all(field, field == 'observedGeneration' || variables.fields[field] in [null, [], {}, ''])
        && (kindInfo.?statusSubresource.orValue(false) || kindInfo.?statusInSchema.orValue(false))
      status: Progressing
      reason: NoStatus
      message: No controller has written a status yet
    - name: no-policy
      description: There is nothing to go on. The reason is `NoPolicy`.
      status: Unknown
      reason: NoPolicy
      message: >-
        No policy covers ${kind}, and
        ${size(variables.fields) == 0 ? 'it has no status' : 'its status follows no known convention'}.
        Write one with `kready new`, and keep it in .kready/
  warnings:
    - name: error-reported
      when: variables.hasTellingFields && size(variables.errorFields) > 0 && isTrue(variables.summary)
      message: status.${variables.errorFields[0]} says ${status[variables.errorFields[0]]}
    - name: controller-warning
      when: isTrue('Warning')
