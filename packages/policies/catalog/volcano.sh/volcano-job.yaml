apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: volcano-job
spec:
  description: A Volcano Job is ready once it has completed.
  sources:
    - https://github.com/volcano-sh/apis/blob/HEAD/pkg/apis/batch/v1alpha1/job.go
  match:
    - {group: batch.volcano.sh, kind: Job}
  word: status.?state.phase
  message: ${firstOf(status.?state.message, 'The job is ' + firstOf(word, 'new'))}
  rules:
    - name: completed
      is: Completed
      status: Ready
      final: true
    - name: failed
      is: [Failed, Terminated]
      status: Failed
      final: true
      reason: ${firstOf(status.?state.reason, word)}
    # An aborted job can be resumed.
    - name: aborted
      is: Aborted
      status: Suspended
    - name: running
      status: Progressing
