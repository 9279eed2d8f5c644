apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cron-job-template
spec:
  description: >-
    Part of cron-job. `variables.templateChanged` is whether the template has changed since the latest finished Job was made.
    That Job may differ from it anyway, by what a queue or a webhook has done to the Job.
  sources:
    - https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/controller/cronjob/utils.go
    - https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/util/managedfields/internal/managedfieldsupdater.go
  related:
    finishedJobs:
      group: batch
      kind: Job
      selector: ""
      ownedBy: self
      where: isTrue(item, 'Complete') || isTrue(item, 'Failed')
      required: cluster
  variables:
    lastCreated: related.finishedJobs.map(job, job.metadata.?creationTimestamp.orValue('')).max()
    lastJob: related.finishedJobs.filter(job, job.metadata.?creationTimestamp.orValue('') == variables.lastCreated).first()
    madeAt: variables.lastJob.?metadata.creationTimestamp.orValue('')
    writers: variables.lastJob.?metadata.managedFields.orValue([]).map(entry, entry.?fieldsV1[?'f:spec'].orValue({}))
    # The maker of a Job owns the fields that it sent. What a webhook adds has no owner, and what a queue adds has another.
    sent: variables.writers.filter(fields, fields[?'f:template'][?'f:spec'][?'f:restartPolicy'].hasValue()).first()

    # Each pair is a part of the template as it is `now`, as the Job had it `then`, and the fields of it that were `sent`.
    job: >-
      {'now': spec.?jobTemplate.spec.orValue({}), 'then': variables.lastJob.?spec.orValue({}), 'sent': variables.sent.orValue({})}
    pod: >-
      {'now': variables.job.now.?template.spec.orValue({}), 'then': variables.job.then.?template.spec.orValue({}),
      'sent': variables.job.sent[?'f:template'][?'f:spec'].orValue({})}
    containers: >-
      ['initContainers', 'containers'].map(field, variables.pod.now[?field].orValue([]).map(container, {
        'now': container,
        'then': variables.pod.then[?field].orValue([]).filter(c, c.?name == container.?name).first().orValue({}),
        'sent': variables.pod.sent[?'f:' + field][?'k:{"name":"%s"}'.format([container.?name.orValue('')])].orValue({})}))
      .flatten()
    pairs: >-
      [variables.pod] + variables.containers + variables.containers.map(pair, {'now': pair.now.?resources.orValue({}),
        'then': pair.then.?resources.orValue({}), 'sent': pair.sent[?'f:resources'].orValue({})})

    # Something in the template that the Job lacked. A list or a map may have had more in the Job.
    podChanged: >-
      variables.pairs.exists(pair, pair.now.exists(field, value, cel.bind(old, pair.then[?field].orValue(null),
        field in ['initContainers', 'containers', 'resources', 'image'] || value in [old, [], {}] ? false
        : type(value) != type(old) || field in ['command', 'args'] ? true
        : type(value) == list ? !sets.contains(old, value)
        : type(value) != map || value.exists(key, inner, inner != {} && old[?key] != optional.of(inner)))))
    # A webhook may pin an image to its digest, or move it to another registry. So may a correction, of a Job that ran out
    # of time: an image that cannot be pulled fails a Job in no other way.
    mayBePullFault: editedAt() > variables.madeAt && condition(variables.lastJob, 'Failed').reason == 'DeadlineExceeded'
    imageChanged: >-
      variables.containers.exists(pair, cel.bind(image, pair.now.?image.orValue(''),
        cel.bind(old, image.contains('@') ? pair.then.?image.orValue('') : pair.then.?image.orValue('').split('@')[0],
          old != image && (variables.mayBePullFault || !['', ':latest'].exists(tag,
            ('/' + old).endsWith('/' + image.substring(size(image.find('^([^/]*[.:][^/]*/)?(library/)?'))) + tag))))))
    limits: "['activeDeadlineSeconds', 'backoffLimit', 'backoffLimitPerIndex', 'maxFailedIndexes', 'podFailurePolicy', 'successPolicy']"
    limitChanged: variables.limits.exists(field, field in variables.job.now && variables.job.now[?field] != variables.job.then[?field])
    # Every release of a chart brings new values for these.
    releaseLabels: "['chart', 'helm.sh/chart', 'app.kubernetes.io/version']"
    metadataChanged: >-
      ['labels', 'annotations'].exists(field, variables.job.now.?template.metadata[?field].orValue({}).exists(key, value,
        !(key in variables.releaseLabels) && variables.job.then.?template.metadata[?field][?key] != optional.of(value)))

    # The fields in which the Job had more than the template has. The server defaults none of them on the Job alone.
    extras: >-
      (variables.pairs.map(pair, pair.then.filter(field, field != 'resources' && (!(field in pair.now)
        || type(pair.now[field]) in [list, map] && size(pair.then[field]) > size(pair.now[field]))).map(field, {'pair': pair, 'field': field}))
      + [['activeDeadlineSeconds', 'podFailurePolicy'].filter(field, field in variables.job.then && !(field in variables.job.now))
        .map(field, {'pair': variables.job, 'field': field})]).flatten()
    # Without the owners, an extra counts as removed after any edit, unless a queue has written to the Job and may have added it.
    queueFields: >-
      size(variables.lastJob.?metadata.managedFields.orValue([]).filter(entry, entry.?fieldsV1[?'f:spec'].hasValue())) > 1
      ? ['nodeSelector', 'tolerations', 'schedulingGates'] : []
    # Some lists and maps are owned whole, so there too only the time is left. One toleration fewer seldom mends a Job.
    removed: >-
      variables.extras.exists(extra, cel.bind(sent, extra.pair.sent[?'f:' + extra.field],
        extra.field in ['command', 'args'] ? true
        : !variables.sent.hasValue() ? editedAt() > variables.madeAt && !(extra.field in variables.queueFields)
        : !sent.hasValue() ? false
        : !(extra.field in extra.pair.now) ? true
        : sent.value() == {} ? extra.field != 'tolerations' && size(extra.pair.now[extra.field]) > 0 && editedAt() > variables.madeAt
        : size(sent.value().filter(key, key != '.')) > size(extra.pair.now[extra.field])))

    # An edit that only removes a field may leave the time of the last edit as it was.
    templateChanged: >-
      metadata.?generation.orValue(0) != 1 && (variables.removed || (editedAt() == '' || editedAt() >= variables.madeAt)
        && (variables.podChanged || variables.imageChanged || variables.limitChanged || variables.metadataChanged))
