apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: available
    object: {apiVersion: operator.openshift.io/v1, kind: IngressController, status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False"}, {type: Degraded, status: "False"}]}}
    expect: {status: Ready, rule: available}
  - name: its domain is taken
    object: {apiVersion: operator.openshift.io/v1, kind: IngressController, status: {conditions: [{type: Admitted, status: "False", reason: Invalid, message: domain in use}]}}
    expect: {status: Degraded, rule: not-admitted, message: domain in use}
  - name: available but degraded
    object: {apiVersion: operator.openshift.io/v1, kind: IngressController, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "True", message: canary fails}]}}
    expect: {status: Degraded, rule: degraded, message: canary fails}
  - name: rolling out
    object: {apiVersion: operator.openshift.io/v1, kind: IngressController, status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True"}]}}
    expect: {status: Progressing, rule: rolling-out}
  - name: short of replicas
    object: {apiVersion: operator.openshift.io/v1, kind: IngressController, status: {conditions: [{type: Available, status: "True"}, {type: DeploymentReplicasAllAvailable, status: "False", message: "1 of 2"}]}}
    expect: {status: Progressing, rule: rolling-out, message: "1 of 2"}
  - name: the load balancer is pending
    object: {apiVersion: operator.openshift.io/v1, kind: IngressController, status: {conditions: [{type: Available, status: "False", message: load balancer pending}]}}
    expect: {status: Progressing, rule: not-available-yet, message: load balancer pending}
  - name: its conditions predate a scale-up
    object:
      apiVersion: operator.openshift.io/v1
      kind: IngressController
      spec: {replicas: 3}
      status: {availableReplicas: 2, conditions: [{type: Available, status: "True"}]}
    expect: {status: Progressing, rule: scaling-up, message: 2 of 3}
  - name: scaled up
    object:
      apiVersion: operator.openshift.io/v1
      kind: IngressController
      spec: {replicas: 3}
      status: {availableReplicas: 3, conditions: [{type: Available, status: "True"}]}
    expect: {status: Ready, rule: available}
  - name: more replicas remain than are wanted
    object: {apiVersion: operator.openshift.io/v1, kind: IngressController, spec: {replicas: 2}, status: {availableReplicas: 4, conditions: [{type: Available, status: "True"}]}}
    expect: {status: Progressing, rule: scaling-down}
