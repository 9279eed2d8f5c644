apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openebs-disk-pool
spec:
  description: A DiskPool is ready while it is online.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/openebs.io
  match:
    - {group: openebs.io, kind: DiskPool}
  word: status.?pool_status
  message: The pool is ${firstOf(word, 'being made')}
  rules:
    - name: online
      is: Online
      status: Ready
    - name: faulty
      is: [Degraded, Faulted]
      status: Degraded
    - name: creating
      status: Progressing
