apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: volcano-queue
spec:
  description: A Queue is ready while it is open.
  sources:
    - https://github.com/volcano-sh/apis/blob/HEAD/pkg/apis/scheduling/v1beta1/types.go
  match:
    - {group: scheduling.volcano.sh, kind: Queue}
  word: status.?state
  message: The queue is ${firstOf(word, 'new')}
  rules:
    - name: open
      is: Open
      status: Ready
    - name: closed
      is: [Closed, Closing]
      status: Suspended
    - name: opening
      status: Progressing
