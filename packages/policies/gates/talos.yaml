apiVersion: kready/v1
kind: HealthGate
metadata:
  name: talos
spec:
  description: A Talos cluster is up once its machines have booted, etcd has quorum, and the cluster gate passes.
  extends: cluster
  params:
    endpoints: { type: list, default: [], description: "Talos API endpoints. The default is the talosconfig's." }
    allMembers:
      type: bool
      default: false
      description: Beyond quorum, every etcd member must answer and vote, and every control plane node must be one.
    # Talos always runs the control plane as static Pods, so their absence is never normal.
    controlPlane:
      type: string
      default: required
      enum: [required, auto, "off"]
      description: As in `cluster`.
  checks:
    # It needs no other check, as quorum outlasts a node.
    - name: etcd
      description: A majority of the voting members, each asked through its own node, agree on a leader that answers.
      talos: &control-plane
        endpoints: ${params.endpoints}
        nodes: ${params.controlPlaneNodes}
      variables:
        voters: members.filter(member, member.voting).map(member, member.id)
        learners: members.filter(member, !member.voting).map(member, member.name)
        absent: members.filter(member, !member.answered).map(member, member.name)
        outside: >-
          nodes.filter(node, (node.controlPlane || node.node in params.controlPlaneNodes)
            && !(node.?etcd.memberId.orValue('') in variables.voters)).map(node, node.node)
        lacking: >-
          [['absent', variables.absent], ['still learning', variables.learners], ['no voting member on', variables.outside]]
            .filter(group, size(group[1]) > 0).map(group, group[0] + ': ' + group[1].join(', '))
      require: quorum && (!params.allMembers || size(variables.lacking) == 0)
      message: "${quorum ? 'etcd has quorum, but not all members; ' + variables.lacking.join('; ') : ''}"

    - name: etcd-alarms
      description: No alarm, such as NOSPACE, is raised. With one, etcd keeps its quorum but refuses writes.
      needs: [etcd]
      talos: *control-plane
      require: size(alarms) == 0
      message: >-
        ${alarms.map(each, 'Alarm ' + each.alarm + ' on '
          + members.filter(member, member.id == each.member).first().optMap(member, member.name).orValue(each.member)).join(', ')}

    - name: apid
      description: Every node answers, and its apid service is healthy.
      talos: &every-node
        endpoints: ${params.endpoints}
        nodes: ${params.controlPlaneNodes + params.workerNodes}
      variables:
        problems: >-
          nodes.filter(node, !node.services.?apid.healthy.orValue(false)).map(node, node.answered
            ? node.node + ': apid is not healthy'
            : 'No answer from ' + node.node + ' (' + node.error + ')')
      require: size(variables.problems) == 0
      message: ${variables.problems.join('; ')}

    - name: kubelet
      description: Every node's kubelet service is running and healthy.
      needs: [apid]
      talos: *every-node
      variables:
        problems: >-
          nodes.map(node, cel.bind(state, node.services.?kubelet.state.orValue('not started'),
            state != 'Running' ? node.node + ': kubelet is ' + state
              : node.services.kubelet.healthy ? '' : node.node + ': kubelet is not healthy')).filter(text, text != '')
      require: size(variables.problems) == 0
      message: ${variables.problems.join('; ')}

    - name: boot
      description: Every node's stage is `running`.
      needs: [apid]
      talos: *every-node
      variables:
        problems: >-
          nodes.filter(node, node.stage != 'running').map(node,
            ([node.node + ': stage is ' + node.stage, node.error] + node.unmetConditions.map(unmet, unmet.reason))
              .filter(text, text != '').join(', '))
      require: size(variables.problems) == 0
      message: ${variables.problems.join('; ')}

    - name: machines-ready
      description: Talos finds time, network, services and static Pods ready on every node. It needs no CNI.
      needs: [boot]
      talos: *every-node
      variables:
        problems: >-
          nodes.filter(node, !node.ready && node.unmetConditions.map(unmet, unmet.name) != ['nodeReady']).map(node,
            ([node.node + ' is not ready'] + node.unmetConditions.filter(unmet, unmet.name != 'nodeReady')
              .map(unmet, unmet.name + ': ' + unmet.reason)).join(', '))
      require: size(variables.problems) == 0
      message: ${variables.problems.join('; ')}

    - name: machines-joined
      description: Where the params name no nodes, each of the talosconfig's is expected in Kubernetes.
      needs: [apid, nodes-registered]
      when: size(params.controlPlaneNodes + params.workerNodes) == 0
      resources: { type: nodes, for: create }
      # They are counted, since a talosconfig may know a machine by an address that its Node does not list.
      require: total >= size(checks.apid.data.nodes)
      message: >-
        ${total} of the talosconfig's ${size(checks.apid.data.nodes)} nodes are in Kubernetes:
        ${objects.map(node, node.metadata.name).join(', ')}
