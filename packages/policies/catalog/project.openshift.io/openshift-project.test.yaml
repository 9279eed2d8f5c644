apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: active
    object: {apiVersion: project.openshift.io/v1, kind: Project, status: {phase: Active}}
    expect: {status: Ready, rule: active}
  - name: new
    object: {apiVersion: project.openshift.io/v1, kind: Project, status: {}}
    expect: {status: Progressing, rule: inactive}
