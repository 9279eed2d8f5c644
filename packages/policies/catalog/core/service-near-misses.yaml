apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: service-near-misses
spec:
  description: A part of `service`. For a Service that no workload matches, it finds the one that it is plainly for.
  sources:
    - https://github.com/kubernetes/website/blob/HEAD/content/en/docs/concepts/overview/working-with-objects/common-labels.md
  extends: service-workloads

  variables:
    # `web-svc` is named for `web` and `web-deployment`, and a Service for the Pod `db-0` is for `db`.
    stem: >-
      cel.bind(suffix, variables.name.find('-(svc|service)$'),
        variables.name.substring(0, size(variables.name) - size(suffix)))
    podName: variables.labels[?'statefulset.kubernetes.io/pod-name'].orValue('')
    names: >-
      [variables.name, variables.stem, variables.stem + '-deployment', variables.stem + '-deploy',
        variables.podName.substring(0, size(variables.podName) - size(variables.podName.find('-[0-9]+$')))]
    # `web-canary` selects `track=canary` on purpose.
    isNamedFor: variables.labels.transformMap(key, value, ('-' + variables.name + '-').contains('-' + value + '-'))
    isForNextVersion: variables.name.matches('-(canary|preview)\\b')
    appKey: variables.nameKeys.filter(key, key in variables.labels).first().orValue('')
    app: variables.labels[?variables.appKey].orValue('').lowerAscii()

    # A quick look sets aside the workloads of other applications, of which there may be thousands. A bare Pod is its
    # own template.
    workloads: related.workloads + related.barePods
    candidates: >-
      size(variables.workloads) == 1 ? variables.workloads : variables.workloads.filter(workload,
        workload.metadata.name in variables.names || workload.?spec.serviceName.orValue('') == variables.name
        || cel.bind(own, workload.?spec.template.orValue(workload).?metadata.labels[?variables.appKey].orValue('').lowerAscii(),
          variables.app.startsWith(own) || own.startsWith(variables.app) || editDistance(own, variables.app) <= 2))

    # `gaps` are the keys on which a workload differs from the selector, but for those that its Pods get as they run.
    compared: >-
      variables.candidates.map(workload,
        cel.bind(own, workload.?spec.template.metadata.labels.or(workload.?spec.selector.matchLabels)
          .or(workload.metadata.?labels).orValue({}), {
          'workload': workload,
          'labels': own,
          'isNamesake': workload.metadata.name in variables.names || workload.?spec.serviceName.orValue('') == variables.name,
          'sharesLabel': variables.templateLabels.exists(key, value, own[?key].orValue(null) == value),
          'gaps': variables.templateLabels.filter(key, own[?key] != variables.labels[?key]
            && !(key in variables.runtimeKeys
              && (!(key in own) || workload.kind == 'StatefulSet' && own[key] in variables.roles + ['true', 'false']))
            && !(workload.kind == 'Rollout' && jsonPath(workload, '.spec.strategy.*.*.labels').exists(added, key in added)))}))
    fitting: variables.compared.filter(each, size(each.gaps) == 0 && (each.isNamesake || each.sharesLabel))
    differing: variables.compared.filter(each, size(each.gaps) > 0)
    namesakes: variables.differing.filter(each, each.isNamesake)

    # Each gap is one slip of the keyboard in a value or a key, or the application's name under another usual key.
    # `v1` and `v2`, or `shard-a` and `shard-b`, are no slips.
    misspelt: >-
      variables.differing.filter(each, each.gaps.all(key, cel.bind(wanted, variables.labels[key].lowerAscii(),
        key in each.labels
          ? cel.bind(own, each.labels[key].lowerAscii(), editDistance(own.replace('_', '-'), wanted.replace('_', '-')) <= 1
            && own.findAll('[0-9]+[a-z]*|\\b[a-z]\\b') == wanted.findAll('[0-9]+[a-z]*|\\b[a-z]\\b'))
          : each.labels.exists(other, own, own == wanted && !(other in variables.labels)
            && (editDistance(other, key) <= 1 || other.endsWith('/' + key) || key.endsWith('/' + other)
              || other in variables.nameKeys && key in variables.nameKeys)))))

    # One label differs, and the workload has no ports that say it is another server. Another component or role is
    # another workload, as is another application, unless its name is only longer or shorter.
    targets: spec.?ports.orValue([]).map(port, port.?targetPort.or(port.?port).orValue(0))
    oneLabelOff: >-
      variables.differing.filter(each, size(each.gaps) == 1 && !variables.isForNextVersion && cel.bind(key, each.gaps[0],
        cel.bind(own, each.labels[?key].orValue(''), cel.bind(wanted, variables.labels[key],
          key in variables.nameKeys ? own.startsWith(wanted + '-') || wanted.startsWith(own + '-')
          : each.sharesLabel && !(key in variables.componentKeys + ['role']) && !variables.isNamedFor[key]))))
      .filter(each, cel.bind(ports, each.workload.?spec.template.orValue(each.workload).?spec.containers.orValue([])
          .map(container, container.?ports.orValue([])).flatten(),
        size(ports) == 0 ? !(each.gaps[0] in variables.nameKeys)
        : ports.exists(port, sets.intersects([?port.?name, ?port.?containerPort], variables.targets))))

    # A workload that has a Service of its own is more likely a sibling of one that is switched off, or the live half
    # of a blue/green pair. Past a handful of near misses, the Service is plainly for none of them.
    mostNearMisses: 5
    near: variables.misspelt + variables.oneLabelOff
    unserved: >-
      size(variables.near) > variables.mostNearMisses ? [] : variables.near.filter(each, canRead(related.services)
        && !related.services.exists(other, other.spec.selector.all(key, value,
          each.labels[?key].orValue(null) == value || key in variables.stampedKeys)))
    suspects: >-
      size(variables.namesakes) > 0 ? variables.namesakes
      : variables.misspelt.filter(each, !each.gaps.all(key, variables.isNamedFor[key])) + variables.unserved

    # A migration that has the right labels does not make up for the server that lacks them.
    isForJobs: >-
      variables.jobs.exists(job, variables.isHeadless || job.metadata.name in variables.names || size(variables.namesakes) == 0)
    isExplained: size(variables.fitting) > 0 || variables.isForJobs || size(related.relabelled) > 0
    missed: "variables.isExplained ? [] : variables.suspects"
    isSurelyOrphan: >-
      canRead(related.workloads) && canRead(related.jobs) && canRead(related.cronJobs)
      && size(variables.templateLabels) > 0 && !variables.isExplained

    # It has no Pods because none is wanted now, or for a reason that its workload reports itself.
    isAtRest: >-
      size(variables.makers) > 0
        ? !variables.isPinned || variables.makers.exists(workload, workload.spec.?replicas.orValue(1) == 0)
        : size(variables.jobs) > 0 || variables.fitting.exists(each, each.workload.?spec.replicas.orValue(1) == 0)

    # Where no workload is plainly meant, the only one that comes close is still worth naming.
    close: variables.differing.filter(each, each.sharesLabel || each.gaps.all(key, key in each.labels))
    differenceText: >-
      (variables.suspects + (size(variables.close) == 1 ? variables.close : [])).first().optMap(each,
        '; ' + each.workload.kind + ' ' + each.workload.metadata.name + ' has ' + each.gaps.map(key,
          key in each.labels ? key + '=' + each.labels[key] : 'no label ' + key).join(' and ')).orValue('')

  related:
    workloads:
      each: "${variables.isOrphan ? variables.commonKinds + variables.rarerKinds : []}"
      selector: ""
      where: item.kind != 'ReplicaSet' || !has(item.metadata.ownerReferences)
      optional: true
      causes: false
    barePods:
      each: "${variables.isOrphan ? [{'group': '', 'kind': 'Pod'}] : []}"
      selector: ""
      where: >-
        !has(item.metadata.ownerReferences) && !has(item.metadata.deletionTimestamp)
        && !(item.?status.phase.orValue('') in ['Succeeded', 'Failed'])
      optional: true
      causes: false
    services:
      group: ""
      kind: Service
      selector: ""
      where: size(item.?spec.selector.orValue({})) > 0 && item.metadata.name != variables.name
      optional: true
      causes: false
    # Pods that have a label which their template lacks show that something sets it as they run.
    relabelled:
      group: ""
      kind: Pod
      each: >-
        ${variables.suspects.filter(each, each.gaps.all(key, !(key in each.labels)) && each.sharesLabel)
          .map(each, {'selector': (each.labels.transformList(key, value, key + '=' + value) + each.gaps).join(',')})}
      where: "!has(item.metadata.deletionTimestamp) && !(item.?status.phase.orValue('') in ['Succeeded', 'Failed'])"
      optional: true
      causes: false
