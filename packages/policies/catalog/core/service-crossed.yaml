apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: service-crossed
spec:
  description: A part of `service`. It finds a selector that was copied from another workload's Service and left as it was.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/core/v1/types.go
  extends: service-near-misses

  variables:
    # The kind and name of the one workload that it selects, unless their names are akin, as `web` and `web-v2` are.
    stranger: >-
      size(variables.newest) != 1 ? [] : [variables.newest[0].workload.split(' ')].filter(words,
        words[0] in ['Deployment', 'StatefulSet', 'DaemonSet']
        && !words[1].startsWith(variables.name) && !variables.name.startsWith(words[1]))

    # A proxy may stand in for the workload of the Service's name. But not if the proxy has a Service of its own, while
    # none at all leads to that workload.
    bypassed: >-
      related.namesake.filter(workload, cel.bind(own, workload.?spec.template.metadata.labels.orValue({}),
        variables.templateLabels.exists(key, value, own[?key].orValue(null) != value && !(key in variables.runtimeKeys))
        && canRead(related.services)
        && related.services.exists(other, other.metadata.name == variables.stranger[0][1])
        && !related.services.exists(other, other.spec.selector.all(key, value,
          own[?key].orValue(null) == value || key in variables.stampedKeys + variables.runtimeKeys))))

    bypassedText: >-
      cel.bind(own, variables.bypassed[0].spec.template.metadata.labels,
        variables.bypassed[0].kind + ' ' + variables.name + ' has ' + variables.templateLabels
          .filter(key, own[?key] != variables.labels[?key])
          .map(key, key in own ? key + '=' + own[key] : 'no label ' + key).join(' and '))

  related:
    namesake:
      group: apps
      each: "${variables.stranger.map(words, {'kind': words[0], 'name': variables.name})}"
      where: item.?spec.replicas.orValue(1) > 0
      optional: true
      causes: false
