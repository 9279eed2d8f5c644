apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: provisioned
    object:
      apiVersion: metal3.io/v1alpha1
      kind: BareMetalHost
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {operationalStatus: OK, provisioning: {state: provisioned}}
    expect: {status: Ready, rule: provisioned}
  - name: spare
    object:
      apiVersion: metal3.io/v1alpha1
      kind: BareMetalHost
      status: {operationalStatus: OK, provisioning: {state: available}}
    expect: {status: Ready, rule: available}
  - name: just given an image
    object:
      apiVersion: metal3.io/v1alpha1
      kind: BareMetalHost
      spec: {image: {url: b}}
      status: {operationalStatus: OK, provisioning: {state: available}}
    expect: {status: Progressing, rule: provisioning}
  - name: just given another image
    object:
      apiVersion: metal3.io/v1alpha1
      kind: BareMetalHost
      spec: {image: {url: b}}
      status: {provisioning: {state: provisioned, image: {url: a}}}
    expect: {status: Progressing, rule: provisioning}
  - name: the BMC does not answer
    object:
      apiVersion: metal3.io/v1alpha1
      kind: BareMetalHost
      status: {operationalStatus: error, errorMessage: timed out, provisioning: {state: provisioned}}
    expect: {status: Degraded, rule: error, message: timed out}
  - name: detached
    object:
      apiVersion: metal3.io/v1alpha1
      kind: BareMetalHost
      status: {operationalStatus: detached, provisioning: {state: provisioned}}
    expect: {status: Suspended, rule: paused}
  - name: servicing
    object:
      apiVersion: metal3.io/v1alpha1
      kind: BareMetalHost
      status: {operationalStatus: servicing, provisioning: {state: provisioned}}
    expect: {status: Progressing, rule: servicing}
  - name: no BMC
    object:
      apiVersion: metal3.io/v1alpha1
      kind: BareMetalHost
      status: {operationalStatus: discovered, provisioning: {state: unmanaged}}
    expect: {status: Suspended, rule: unmanaged}
