apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: service-ports
spec:
  description: A part of `service`. It finds the ports of a Service that lead to none of its Pods' ports.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/core/v1/types.go
  extends: service-routes

  variables:
    ports: >-
      spec.?ports.orValue([]).transformList(i, port,
        {'target': variables.targets[i], 'protocol': port.?protocol.orValue('TCP')})

    # The containers that keep running, for each workload: its template's, then those that admission adds to them.
    servers: >-
      (variables.staying + variables.makers.map(workload,
        {'title': workload.kind + ' ' + workload.metadata.name, 'template': workload.spec.template, 'pod': {}}))
      .map(each, cel.bind(both, [each.template, each.pod].map(pod, pod.?spec.containers.orValue([])
          + pod.?spec.initContainers.orValue([]).filter(c, c.?restartPolicy.orValue('') == 'Always')), {
        'title': each.title,
        'labels': each.template.?metadata.labels.orValue({}),
        'containers': (both[0] + both[1].filter(c, !both[0].exists(own, own.?name == c.?name)))}))
    containers: variables.servers.map(server, server.containers).flatten()
    declared: >-
      variables.containers.map(c, c.?ports.orValue([]).map(port, {
        'container': c.?name.orValue(''), 'name': port.?name.orValue(''),
        'number': port.?containerPort.orValue(0), 'protocol': port.?protocol.orValue('TCP')})).flatten()
    declaredTargets: >-
      variables.declared.map(port, [port.name + '/' + port.protocol, string(port.number) + '/' + port.protocol]).flatten()
        .distinct().transformMapEntry(_, key, {key: true})
    # A port's name has a letter, so it is never taken for a number.
    declaredPorts: >-
      variables.declared.map(port, [port.name, string(port.number)]).flatten().distinct().transformMapEntry(_, key, {key: true})

    # A mesh adds its proxy to Pods, so no template has its ports, and they say nothing of the application's.
    meshContainers: "['istio-proxy', 'linkerd-proxy', 'daprd', 'kuma-sidecar']"
    undeclared: >-
      variables.ports.filter(port, !(string(port.target) + '/' + port.protocol in variables.declaredTargets)
        && !string(port.target).matches('^(http-envoy-prom|linkerd-.*|dapr-.*|150(20|21|90)|4191)$'))

    # A container may serve a number that it does not declare. Its probes, arguments or variables often show that.
    mentioned: >-
      variables.containers.map(c,
        jsonPath(c, '.*.*.port').map(port, string(port))
        + (c.?command.orValue([]) + c.?args.orValue([])).join(' ').replace('=', ' ').replace('\n', ' ').split(' ')
        + c.?env.orValue([]).filter(e, e.name.matches('^((HTTPS?|SERVER|APP|METRICS)_)?(PORT|ADDR|ADDRESS)$|BIND|LISTEN|^ASPNETCORE_(URLS|HTTP_PORTS)$'))
          .map(e, e.?value.orValue(''))).flatten().distinct().transformMapEntry(_, word, {word: true})

    # Numbers prove nothing where the application declares none, or only those for watching it.
    forWatching: "r'metric|prom(etheus|\\b)|monitor|exporter|health|probe|debug'"
    isForWatching: >-
      variables.name.matches(variables.forWatching)
      || spec.?ports.orValue([]).all(port, port.?name.orValue('').matches(variables.forWatching))
    comparable: >-
      variables.declared.filter(port, !(port.container in variables.meshContainers)
        && (variables.isForWatching || !port.name.matches(variables.forWatching)))
    numbersCount: >-
      size(variables.comparable) > 0 && variables.servers.all(server,
        size(server.containers.filter(c, !(c.?name.orValue('') in variables.meshContainers))[?0].ports.orValue([])) > 0)

    strayPorts: >-
      size(variables.servers) == 0 ? [] : variables.undeclared.filter(port, type(port.target) == string
        || variables.numbersCount && (string(port.target) in variables.declaredPorts
          || !['', ':', '0.0.0.0:', '[::]:', 'http://+:', 'http://*:', 'http://0.0.0.0:'].exists(host, host + string(port.target) in variables.mentioned)))

    # Where another Service has the declared ports, this one is likely for a port that was left undeclared. A Service
    # for the metrics says nothing of the application's own port.
    mostServersCompared: 10
    firstServers: variables.servers.slice(0, [size(variables.servers), variables.mostServersCompared].min())
    takenPorts: >-
      related.services.filter(other, variables.firstServers.exists(server, other.spec.selector.all(key, value,
          server.labels[?key].orValue(null) == value || key in variables.stampedKeys)))
        .map(other, other.spec.?ports.orValue([]).map(port, {
          'target': port.?targetPort.or(port.?port).orValue(0),
          'isForWatching': (other.metadata.name + ' ' + port.?name.orValue('')).matches(variables.forWatching)})).flatten()
        .filter(taken, string(taken.target) in variables.declaredPorts)
    takenTargets: "variables.takenPorts.map(taken, string(taken.target)).distinct().transformMapEntry(_, key, {key: true})"
    hasSparePort: >-
      canRead(related.services) && variables.takenPorts.all(taken, taken.isForWatching && !variables.isForWatching)
      && variables.comparable.exists(port, !(port.name in variables.takenTargets || string(port.number) in variables.takenTargets))

    # A name that no Pod has can never work. The clients of a headless Service dial Pods at any number that they like.
    missesEveryPort: >-
      size(variables.strayPorts) > 0 && size(variables.strayPorts) == size(variables.ports)
      && (variables.ports.all(port, type(port.target) == string) || !variables.isHeadless && variables.hasSparePort)

    strayPortsText: >-
      'It leads to ' + variables.strayPorts.map(port, (type(port.target) == string ? 'a port named ' : 'port ')
        + string(port.target) + (port.protocol == 'TCP' ? '' : '/' + port.protocol)).join(' and ')
      + ', but ' + variables.servers[0].title + ' declares ' + firstOf(variables.declared.map(port,
        string(port.number) + (port.protocol == 'TCP' ? '' : '/' + port.protocol)
        + (port.name == '' ? '' : ' (' + port.name + ')')).distinct().join(', '), 'no ports')
