apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: testkube-definition
spec:
  description: These Testkube kinds define tests and how they run. The result of a run is no part of their readiness.
  sources:
    - https://github.com/kubeshop/testkube-operator/tree/HEAD/api
  match:
    - {group: tests.testkube.io, kind: Test}
    - {group: tests.testkube.io, kind: Script}
    - {group: tests.testkube.io, kind: Template}
    - {group: tests.testkube.io, kind: TestSource}
    - {group: tests.testkube.io, kind: TestSuite}
    - {group: tests.testkube.io, kind: TestTrigger}
    - {group: executor.testkube.io, kind: Executor}
    - {group: executor.testkube.io, kind: Webhook}
    - {group: executor.testkube.io, kind: WebhookTemplate}
    - {group: testworkflows.testkube.io, kind: TestWorkflow}
    - {group: testworkflows.testkube.io, kind: TestWorkflowTemplate}
  extends: configuration
