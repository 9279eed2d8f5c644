apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: attached
    object:
      apiVersion: metal3.io/v1alpha1
      kind: DataImage
      spec: {url: a}
      status: {attachedImage: {url: a}, error: {count: 0, message: ''}}
    expect: {status: Ready, rule: attached}
  - name: another is attached
    object: {apiVersion: metal3.io/v1alpha1, kind: DataImage, spec: {url: b}, status: {attachedImage: {url: a}}}
    expect: {status: Progressing, rule: attaching}
  - name: an error
    object: {apiVersion: metal3.io/v1alpha1, kind: DataImage, status: {error: {count: 1, message: no media}}}
    expect: {status: Degraded, rule: error}
