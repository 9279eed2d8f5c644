apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: passed
    object:
      apiVersion: tests.testkube.io/v1
      kind: TestExecution
      status: {latestExecution: {executionResult: {status: passed}}}
    expect: {status: Ready, rule: passed}
  - name: failed
    object:
      apiVersion: testworkflows.testkube.io/v1
      kind: TestWorkflowExecution
      status: {latestExecution: {result: {status: failed}}}
    expect: {status: Failed, rule: failed}
  - name: running
    object: {apiVersion: tests.testkube.io/v1, kind: TestSuiteExecution, status: {latestExecution: {status: running}}}
    expect: {status: Progressing, rule: running}
  - name: passed before a change
    object:
      apiVersion: tests.testkube.io/v1
      kind: TestSuiteExecution
      metadata: {generation: 2}
      status: {generation: 1, latestExecution: {status: passed}}
    expect: {status: Progressing, rule: earlier-run}
