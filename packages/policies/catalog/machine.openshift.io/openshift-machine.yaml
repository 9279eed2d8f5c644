apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openshift-machine
spec:
  description: A Machine is ready once its instance has joined the cluster as a Node. A failed one is never tried again.
  sources:
    - https://github.com/openshift/api/blob/HEAD/machine/v1beta1/types_machine.go
  match:
    - {group: machine.openshift.io, kind: Machine}
  word: status.?phase
  message: ${firstOf(status.?errorMessage, 'The machine is ' + firstOf(word, 'new'))}
  rules:
    - name: failed
      is: Failed
      status: Failed
      final: true
      reason: ${status.?errorReason}
    - name: running
      is: Running
      status: Ready
    - name: provisioning
      status: Progressing
