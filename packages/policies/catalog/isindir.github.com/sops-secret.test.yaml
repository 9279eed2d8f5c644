apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: healthy
    object: {apiVersion: isindir.github.com/v1alpha3, kind: SopsSecret, status: {message: Healthy}}
    expect: {status: Ready, rule: healthy}
  - name: the wrong key
    object: {apiVersion: isindir.github.com/v1alpha3, kind: SopsSecret, status: {message: Decryption error}}
    expect: {status: Degraded, rule: error}
  - name: suspended
    object: {apiVersion: isindir.github.com/v1alpha3, kind: SopsSecret, spec: {suspend: true}}
    expect: {status: Suspended, rule: suspended}
  - name: new
    object: {apiVersion: isindir.github.com/v1alpha3, kind: SopsSecret, status: {}}
    expect: {status: Progressing, rule: decrypting}
