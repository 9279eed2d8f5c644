apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: testkube-execution
spec:
  description: A run of a Testkube test, suite or workflow is ready once it has passed.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/tests.testkube.io
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/testworkflows.testkube.io
  match:
    - {group: tests.testkube.io, kind: TestExecution}
    - {group: tests.testkube.io, kind: TestSuiteExecution}
    - {group: testworkflows.testkube.io, kind: TestWorkflowExecution}
  word: >-
    status.?latestExecution.executionResult.status.or(status.?latestExecution.result.status).or(status.?latestExecution.status)
  message: The run is ${firstOf(word, 'not started')}
  rules:
    - name: earlier-run
      when: status.?generation.hasValue() && status.generation < metadata.?generation.orValue(0)
      status: Progressing
      reason: Stale
      message: This spec has not been run yet
    - name: passed
      is: passed
      status: Ready
      final: true
    - name: failed
      is: [failed, aborted, timeout]
      status: Failed
      final: true
    - name: running
      status: Progressing
