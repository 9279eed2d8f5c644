apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: a step failed, and the next was skipped
    object: &pod
      apiVersion: v1
      kind: Pod
      metadata: {labels: {tekton.dev/taskRun: ci-test}}
      spec: {restartPolicy: Never, containers: [{name: step-clone}, {name: step-unit}, {name: step-archive}]}
      status: &failed
        phase: Failed
        containerStatuses:
          - {name: step-archive, state: {terminated: {exitCode: 1, reason: Error}}}
          - {name: step-clone, state: {terminated: {exitCode: 0, reason: Completed}}}
          - {name: step-unit, state: {terminated: {exitCode: 137, reason: OOMKilled}}}
    expect: {status: Failed, rule: step-failed, reason: OOMKilled, message: step-unit exited with code 137, logs: [step-unit]}
  - name: it was evicted
    object: {<<: *pod, status: {<<: *failed, reason: Evicted}}
    expect: {status: Failed, rule: failed, reason: Evicted}
  - name: it failed before any step
    object: {<<: *pod, status: {phase: Failed, initContainerStatuses: [{name: prepare, state: {terminated: {exitCode: 1}}}]}}
    expect: {status: Failed, rule: failed, logs: [prepare]}
