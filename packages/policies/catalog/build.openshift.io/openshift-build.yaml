apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openshift-build
spec:
  description: A Build is ready once it is complete.
  sources:
    - https://github.com/openshift/api/blob/HEAD/build/v1/types.go
  match:
    - {group: build.openshift.io, kind: Build}
  word: status.?phase
  message: ${firstOf(status.?message, 'The build is ' + firstOf(word, 'New'))}
  rules:
    - name: complete
      is: Complete
      status: Ready
      final: true
    - name: failed
      is: [Failed, Error, Cancelled]
      status: Failed
      final: true
      reason: ${firstOf(status.?reason, word)}
    - name: building
      status: Progressing
      reason: ${status.?reason}
