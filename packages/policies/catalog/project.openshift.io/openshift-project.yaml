apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openshift-project
spec:
  description: A Project is ready while its namespace is active.
  sources:
    - https://github.com/openshift/api/blob/HEAD/project/v1/types.go
  match:
    - {group: project.openshift.io, kind: Project}
  word: status.?phase
  message: The project is ${firstOf(word, 'being made')}
  rules:
    - name: active
      is: Active
      status: Ready
    - name: inactive
      status: Progressing
