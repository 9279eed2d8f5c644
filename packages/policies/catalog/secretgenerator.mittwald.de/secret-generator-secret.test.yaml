apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: generated
    object: {apiVersion: secretgenerator.mittwald.de/v1alpha1, kind: StringSecret, status: {secret: {name: login}}}
    expect: {status: Ready, rule: generated}
  - name: new
    object: {apiVersion: secretgenerator.mittwald.de/v1alpha1, kind: StringSecret, status: {}}
    expect: {status: Progressing, rule: generating}
