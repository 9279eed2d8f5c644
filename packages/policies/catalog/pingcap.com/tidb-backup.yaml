apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: tidb-backup
spec:
  description: >-
    A TiDB backup or restore is ready once it is complete. A log backup never ends, and is ready while it runs.
  sources:
    - https://github.com/pingcap/tidb-operator/blob/v1.6.5/pkg/apis/pingcap/v1alpha1/backup.go
    - https://github.com/pingcap/tidb-operator/blob/v1.6.5/pkg/apis/pingcap/v1alpha1/types.go
  match:
    - {group: pingcap.com, kind: Backup}
    - {group: pingcap.com, kind: Restore}
  word: status.?phase
  message: ${firstOf(condition(word).message, 'The phase is ' + firstOf(word, 'not reported yet'))}
  variables:
    streams: spec.?backupMode.orValue('') == 'log'
  rules:
    - name: streaming
      is: Running
      when: variables.streams
      status: Ready
    - name: stopped
      is: [Paused, Stopped]
      status: Suspended
    - name: retrying
      when: word in ['RetryFailed', 'Invalid'] || word == 'Failed' && variables.streams
      status: Degraded
    - name: failed
      when: "!variables.streams && isTrue('Failed')"
      status: Failed
      final: true
      message: ${firstOf(condition('Failed').message, 'It failed')}
    - name: complete
      when: "!variables.streams && isTrue('Complete')"
      status: Ready
      final: true
    - name: running
      status: Progressing
