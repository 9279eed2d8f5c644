apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: camel-integration
spec:
  description: An integration, or a pipe that generates one, is ready once it runs and its Ready condition is true.
  sources:
    - https://github.com/apache/camel-k/blob/HEAD/pkg/apis/camel/v1/integration_types.go
    - https://github.com/apache/camel-k/blob/HEAD/pkg/apis/camel/v1/pipe_types.go
    - https://github.com/apache/camel-k/blob/HEAD/pkg/controller/integration/build_complete.go
    - https://github.com/apache/camel-k/blob/HEAD/pkg/controller/pipe/monitor.go
  match:
    - {group: camel.apache.org, kind: Integration}
    - {group: camel.apache.org, kind: Pipe}
    - {group: camel.apache.org, kind: KameletBinding}
  word: status.?phase
  rules:
    - name: pipe-error
      is: Error
      when: condition('IntegrationError').present
      status: Degraded
    - name: error
      when: (isFalse('Ready') && condition('Ready').reason in ['Error', 'InitializationFailed', 'LastJobFailed']) || word == 'Error'
      status: Degraded
    - name: running
      is: [Running, Ready]
      when: isTrue('Ready')
      status: Ready
    - name: built-only
      when: >-
        metadata.?annotations[?'camel.apache.org/dont-run-after-build'].orValue('') == 'true'
        && (word == 'Build Complete' || condition('Ready').reason == 'BuildComplete')
      status: Suspended
      reason: BuildComplete
      message: It is built, and annotated not to run until it is deployed
    - name: starting
      status: Progressing
      reason: ${word.replace(' ', '')}
      message: ${firstOf(condition('Ready').message, 'Waiting for the integration to run')}
