apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: k6-test-run
spec:
  description: A TestRun is ready once it has finished. The operator does not report whether the test's thresholds held.
  sources:
    - https://github.com/grafana/k6-operator/blob/HEAD/internal/controller/testrun_controller.go
    - https://github.com/grafana/k6-operator/blob/HEAD/internal/controller/k6_finish.go
  match:
    - {group: k6.io, kind: TestRun}
    - {group: k6.io, kind: K6}
  word: status.?stage
  message: The stage is ${firstOf(word, 'not reported yet')}
  rules:
    - name: finished
      is: finished
      status: Ready
      final: true
    - name: error
      is: error
      status: Failed
      final: true
    - name: running
      status: Progressing
