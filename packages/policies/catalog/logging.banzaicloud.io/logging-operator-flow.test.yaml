apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: active
    object:
      apiVersion: logging.banzaicloud.io/v1beta1
      kind: Flow
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {active: true}
    expect: {status: Ready, rule: active}
  - name: one of its outputs is missing
    object:
      apiVersion: logging.banzaicloud.io/v1beta1
      kind: Flow
      status: {active: true, problems: ['dangling local output reference: s3']}
    expect: {status: Degraded, rule: problems, message: dangling}
  - name: it uses an old field
    object:
      apiVersion: logging.banzaicloud.io/v1beta1
      kind: Flow
      status: {active: true, problems: [outputRefs field is deprecated]}
    expect: {status: Ready, rule: active}
  - name: an output that no flow names
    object: {apiVersion: logging.banzaicloud.io/v1beta1, kind: Output, status: {active: false}}
    expect: {status: Ready, rule: unused, warnings: [unused]}
  - name: a flow with no output
    object: {apiVersion: logging.banzaicloud.io/v1beta1, kind: Flow, status: {active: false}}
    expect: {status: Progressing, rule: inactive}
