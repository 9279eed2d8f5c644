apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: service-pods
spec:
  description: A part of `service`. It says which Pods a Service selects, and what a rollout is about to make of them.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/core/v1/types.go
    - https://github.com/kubernetes/api/blob/HEAD/apps/v1/types.go
  extends: load-balancer

  variables:
    name: metadata.?name.orValue('')
    isHeadless: spec.?clusterIP.orValue('') == 'None'
    # An operator's Service may well be for Pods that it has not chosen to make, such as replicas.
    labels: >-
      spec.?type.orValue('') == 'ExternalName' || size(metadata.?ownerReferences.orValue([])) > 0
        ? {} : spec.?selector.orValue({})
    expectsPods: canRead(related.pods) && size(variables.labels) > 0
    selectorText: variables.labels.map(key, key + '=' + variables.labels[key]).join(',')

    # A workload's controller stamps these on each Pod, so no template has them.
    stampedKeys: >-
      ['statefulset.kubernetes.io/pod-name', 'apps.kubernetes.io/pod-index', 'controller-revision-hash',
        'pod-template-hash', 'rollouts-pod-template-hash', 'batch.kubernetes.io/job-completion-index']
    templateLabels: variables.labels.transformMap(key, value, !(key in variables.stampedKeys), value)
    isPinned: size(variables.templateLabels) < size(variables.labels)

    # These say which application a Pod is of, and which part of it.
    nameKeys: "['app', 'app.kubernetes.io/name', 'name', 'k8s-app', 'run', 'application', 'service', 'io.kompose.service']"
    componentKeys: "['component', 'app.kubernetes.io/component']"
    # Patroni, Vault and the like label a running Pod with the role that it has won.
    roles: >-
      ['master', 'primary', 'leader', 'active', 'writer', 'replica', 'slave', 'secondary', 'standby', 'follower', 'reader']
    runtimeKeys: >-
      variables.labels.filter(key, !(key in variables.nameKeys + variables.componentKeys)
        && (key.matches('(?i)master|primary|leader|active|standby|sealed|initialized|job-name|controller-uid')
          || variables.labels[key] in variables.roles))

    # Pods of one revision are alike and are listed together, so one can stand for thousands.
    revisions: >-
      related.pods.map(pod, firstOf(pod.?metadata.generateName, pod.?metadata.name)
        + pod.?metadata.labels[?'controller-revision-hash'].orValue(''))
    samples: >-
      related.pods.transformList(i, pod, i == 0 || variables.revisions[i] != variables.revisions[i - 1],
        cel.bind(owner, pod.?metadata.ownerReferences[?0].orValue({}),
        cel.bind(hash, pod.?metadata.labels[?'pod-template-hash'].orValue(''),
        cel.bind(rolloutHash, pod.?metadata.labels[?'rollouts-pod-template-hash'].orValue(''),
          {'pod': pod, 'workload':
            !has(owner.kind) ? 'Pod ' + pod.?metadata.name.orValue('')
            : rolloutHash != '' ? 'Rollout ' + owner.name.replace('-' + rolloutHash, '')
            : hash != '' ? 'Deployment ' + owner.name.replace('-' + hash, '')
            : owner.kind in ['StatefulSet', 'DaemonSet'] ? owner.kind + ' ' + owner.name
            : 'Pod ' + pod.?metadata.name.orValue('')}))))
      .sortBy(sample, sample.workload + ' ' + firstOf(sample.pod.?metadata.creationTimestamp, ''))
    newest: >-
      variables.samples.transformList(i, sample,
        variables.samples[?(i + 1)].workload.orValue('') != sample.workload, sample)
    nextTemplates: >-
      related.rollingOut.transformMapEntry(_, workload, {workload.kind + ' ' + workload.metadata.name: workload.spec.template})

    # What each workload's Pods are, or will be once its rollout is over. `pod` has what admission has added.
    selected: >-
      variables.newest.map(sample, {
        'title': (sample.workload in variables.nextTemplates ? 'the new template of ' : '') + sample.workload,
        'template': variables.nextTemplates[?sample.workload].orValue(sample.pod),
        'pod': sample.pod})
    staying: >-
      variables.selected.filter(each, variables.templateLabels.all(key, value,
        each.template.?metadata.labels[?key].orValue(value) == value || key in variables.runtimeKeys))

  related:
    pods:
      group: ""
      kind: Pod
      selector: ${variables.labels}
      where: "!has(item.metadata.deletionTimestamp) && !(item.?status.phase.orValue('') in ['Succeeded', 'Failed'])"
      optional: local
      causes: false
    # A Service that is pinned to one revision or one Pod does not follow its workload's template.
    rollingOut:
      group: apps
      each: >-
        ${variables.isPinned ? [] : variables.newest.map(sample, sample.workload.split(' '))
          .filter(words, !(words[0] in ['Pod', 'Rollout'])).map(words, {'kind': words[0], 'name': words[1]})}
      where: >-
        has(item.spec.template) && (item.?status.observedGeneration.orValue(0) < item.metadata.?generation.orValue(1)
          || item.?status.updatedReplicas.or(item.?status.updatedNumberScheduled).orValue(0)
            < item.?status.replicas.or(item.?status.currentNumberScheduled).orValue(0))
      optional: true
      causes: false
