apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: mounted
    object: {apiVersion: secrets-store.csi.x-k8s.io/v1, kind: SecretProviderClassPodStatus, status: {mounted: true}}
    expect: {status: Ready, rule: mounted}
  - name: not mounted
    object: {apiVersion: secrets-store.csi.x-k8s.io/v1, kind: SecretProviderClassPodStatus, status: {podName: web}}
    expect: {status: Progressing, rule: mounting}
