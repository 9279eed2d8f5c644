apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: jobset
spec:
  description: A JobSet is ready once it has completed.
  sources:
    - https://github.com/kubernetes-sigs/jobset/blob/HEAD/api/jobset/v1alpha2/jobset_types.go
  match:
    - {group: jobset.x-k8s.io, kind: JobSet}
  rules:
    - name: failed
      when: isTrue('Failed')
      status: Failed
      final: true
    - name: completed
      when: isTrue('Completed')
      status: Ready
      final: true
    - name: suspended
      when: spec.?suspend.orValue(false)
      status: Suspended
      message: The JobSet is suspended
    - name: running
      status: Progressing
      message: Its Jobs have not finished, after ${status.?restarts.orValue(0)} restarts
