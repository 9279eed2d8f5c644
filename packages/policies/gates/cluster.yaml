apiVersion: kready/v1
kind: HealthGate
metadata:
  name: cluster
spec:
  description: A cluster is up once its API, control plane, nodes, kube-proxy and DNS are.
  params:
    controlPlaneNodes: { type: list, default: [], description: "Expected control plane nodes, by name, hostname or address." }
    workerNodes: { type: list, default: [], description: "Expected workers, by name, hostname or address." }
    minNodes: { type: int, default: 1, description: The fewest nodes that make a cluster. }
    # Absence may mean "not yet" until the nodes are ready, so `auto` skips a check only after that.
    controlPlane:
      type: string
      default: auto
      enum: [required, auto, "off"]
      description: With `auto`, absent control plane Pods are skipped once the nodes are ready or are not waited for.
    kubeProxy:
      type: string
      default: auto
      enum: [required, auto, "off"]
      description: With `auto`, an absent kube-proxy is skipped once the nodes are ready.
    dns:
      type: string
      default: required
      enum: [required, auto, "off"]
      description: With `auto`, an absent DNS server is skipped once the nodes are ready.
  checks:
    - name: api
      description: The API server's /readyz answers 200.
      apiServer: {}

    - name: etcd
      description: The API server says that its etcd is ready, so no member's address is needed.
      apiServer: {}
      variables:
        stores: components.filter(name, name.startsWith('etcd'))
      # Some managed clusters list no components. A server that is ready has its storage.
      require: "size(variables.stores) == 0 ? ok : variables.stores.all(name, components[name])"

    - name: nodes-registered
      description: There are at least `minNodes` nodes, and each expected node is among them.
      needs: [api]
      resources: { type: nodes, for: create }
      variables:
        known: >-
          objects.map(node,
            [node.metadata.name, ?node.metadata.?labels['kubernetes.io/hostname']]
            + node.?status.addresses.orValue([]).map(entry, entry.address))
        unmatched: >-
          (params.controlPlaneNodes + params.workerNodes).filter(wanted,
            !variables.known.exists(names, names.exists(name, canonicalAddress(name) == canonicalAddress(wanted))))
        found: >-
          objects.map(node, node.metadata.name + ' ['
            + node.?status.addresses.orValue([]).map(entry, entry.address).join(' ') + ']').join(', ')
      require: total >= params.minNodes && size(variables.unmatched) == 0
      message: >-
        ${size(variables.unmatched) > 0
          ? 'No node is ' + variables.unmatched.join(', ')
          : 'Fewer than ' + string(params.minNodes) + ' registered'
        }; found ${total == 0 ? 'no nodes' : variables.found}

    - name: control-plane
      description: The API server, controller manager and scheduler have a ready Pod for each expected node.
      needs: [nodes-registered]
      when: >-
        params.controlPlane == 'required'
        || params.controlPlane == 'auto' && (total > 0 || checks['nodes-ready'].state in ['failing', 'blocked'])
      resources:
        type: pods
        namespace: kube-system
        where: >-
          ['component', 'k8s-app'].exists(label, item.metadata.?labels[label].orValue('')
            in ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler'])
      variables:
        short: >-
          ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler'].filter(part,
            cel.bind(count, size(objects.filter(pod, statusOf(pod) == 'Ready' && pod.status.phase == 'Running'
              && ['component', 'k8s-app'].exists(label, pod.metadata.labels[?label].orValue('') == part))),
            count == 0 || count < size(params.controlPlaneNodes)))
      require: ready == total && size(variables.short) == 0
      message: "${ready == total ? 'Too few Pods of ' + variables.short.join(', ') : ''}"

    - name: nodes-ready
      description: Every node is Ready. The message says when they wait for a CNI.
      needs: [nodes-registered]
      resources: { type: nodes }
      variables:
        offline: >-
          objects.filter(node, isFalse(node, 'Ready')
            && ['cni', 'networkpluginnotready', 'networkready=false']
              .exists(words, condition(node, 'Ready').message.lowerAscii().contains(words)))
      message: >-
        ${variables.offline.first().optMap(node,
          '%d of %d ready; %d waiting for a CNI network plugin, such as %s: %s'.format(
            [ready, total, size(variables.offline), node.metadata.name, condition(node, 'Ready').message]))}

    - name: nodes-schedulable
      description: No node is cordoned.
      needs: [nodes-ready]
      resources: { type: nodes, for: "cel=!spec.?unschedulable.orValue(false)" }
      message: >-
        Cordoned: ${objects.filter(node, node.?spec.unschedulable.orValue(false)).map(node, node.metadata.name).join(', ')}

    - name: kube-proxy
      description: Its DaemonSet or its static Pods are ready.
      needs: [nodes-ready]
      when: params.kubeProxy == 'required' || params.kubeProxy == 'auto' && total > 0
      # A DaemonSet on most clusters, and static Pods on some.
      resources:
        type: daemonsets,pods
        namespace: kube-system
        where: >-
          item.metadata.name == 'kube-proxy'
          || ['component', 'k8s-app'].exists(label, item.metadata.?labels[label].orValue('') == 'kube-proxy')
      variables:
        # A DaemonSet that selects no node is Ready. That is how some network plugins turn kube-proxy off.
        serving: "objects.exists(o, o.kind == 'Pod' ? isTrue(o, 'Ready') : o.?status.numberReady.orValue(0) > 0)"
      require: ready == total && (variables.serving || params.kubeProxy == 'auto' && total > 0)
      message: "${ready == total && total > 0 ? 'No kube-proxy Pod is running in kube-system' : ''}"

    - name: dns
      description: CoreDNS or kube-dns in kube-system is ready, with at least one Pod.
      needs: [nodes-ready]
      when: params.dns == 'required' || params.dns == 'auto' && total > 0
      resources:
        type: deployments,daemonsets,pods
        namespace: kube-system
        where: >-
          item.metadata.name in ['coredns', 'kube-dns']
          || item.metadata.?labels['k8s-app'].orValue('') in ['kube-dns', 'coredns']
      variables:
        # A Deployment that is scaled to zero is Ready, but answers no queries.
        serving: >-
          objects.exists(o, o.kind == 'Pod' ? isTrue(o, 'Ready')
            : o.?status.readyReplicas.or(o.?status.numberReady).orValue(0) > 0)
      require: ready == total && variables.serving
      message: "${ready == total ? 'No CoreDNS or kube-dns Pod is running in kube-system' : ''}"
