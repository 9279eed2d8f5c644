apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: a proxy setting
    object: {apiVersion: config.openshift.io/v1, kind: Proxy, status: {}}
    expect: {status: Ready, rule: exists}
  - name: a build that has never run
    object: {apiVersion: build.openshift.io/v1, kind: BuildConfig, status: {lastVersion: 0}}
    expect: {status: Ready, rule: exists}
