apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: updated
    object:
      apiVersion: machineconfiguration.openshift.io/v1
      kind: MachineConfigPool
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status:
        conditions:
          - {type: Updated, status: "True"}
          - {type: Updating, status: "False"}
          - {type: Degraded, status: "False"}
    expect: {status: Ready, rule: updated}
  - name: a node cannot be drained
    object:
      apiVersion: machineconfiguration.openshift.io/v1
      kind: MachineConfigPool
      status:
        conditions:
          - {type: Updating, status: "True"}
          - {type: NodeDegraded, status: "True", message: failed to drain}
          - {type: Degraded, status: "True"}
    expect: {status: Degraded, rule: degraded, message: failed to drain}
  - name: paused
    object:
      apiVersion: machineconfiguration.openshift.io/v1
      kind: MachineConfigPool
      spec: {paused: true}
      status: {conditions: [{type: Updated, status: "False"}, {type: Updating, status: "False"}]}
    expect: {status: Suspended, rule: paused}
  - name: a new configuration was just rendered
    object:
      apiVersion: machineconfiguration.openshift.io/v1
      kind: MachineConfigPool
      spec: {configuration: {name: b}}
      status: {configuration: {name: a}, conditions: [{type: Updated, status: "True"}]}
    expect: {status: Progressing, rule: updating}
