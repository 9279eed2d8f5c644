apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: attached
    object: {apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, status: {attached: true}}
    expect: {status: Ready, rule: attached}
  - name: attaching
    object: {apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, status: {attached: false}}
    expect: {status: Progressing, rule: attaching}
  - name: attaching fails
    object:
      apiVersion: storage.k8s.io/v1
      kind: VolumeAttachment
      status: {attached: false, attachError: {message: in use}}
    expect: {status: Degraded, rule: cannot-attach, message: in use}
  - name: detaching fails
    object:
      apiVersion: storage.k8s.io/v1
      kind: VolumeAttachment
      status: {attached: true, detachError: {message: busy}}
    expect: {status: Degraded, rule: cannot-detach, message: busy}
  - name: a null error is none
    object:
      apiVersion: storage.k8s.io/v1
      kind: VolumeAttachment
      status: {attached: true, attachError: null, detachError: null}
    expect: {status: Ready, rule: attached}
