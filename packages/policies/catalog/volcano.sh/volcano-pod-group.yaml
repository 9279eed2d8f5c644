apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: volcano-pod-group
spec:
  description: A PodGroup is ready once enough of its Pods have been scheduled.
  sources:
    - https://github.com/volcano-sh/apis/blob/HEAD/pkg/apis/scheduling/v1beta1/types.go
  match:
    - {group: scheduling.volcano.sh, kind: PodGroup}
  word: status.?phase
  message: The group is ${firstOf(word, 'new')}
  rules:
    - name: scheduled
      is: [Running, Completed]
      status: Ready
    - name: split
      is: Unknown
      status: Degraded
      message: Some of its Pods run, and the rest cannot be scheduled
    - name: unschedulable
      when: isTrue('Unschedulable')
      status: Progressing
      message: "The group is ${firstOf(word, 'new')}: ${condition('Unschedulable').message}"
    - name: queued
      status: Progressing
