apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: tekton-pod
spec:
  description: The failed Pod of a Tekton TaskRun is explained by the step that failed, and not by those that were skipped after it.
  sources:
    - https://github.com/tektoncd/pipeline/blob/HEAD/cmd/entrypoint/main.go
  match:
    - group: ""
      kind: Pod
      when: status.?phase.orValue('') == 'Failed' && metadata.?labels[?'tekton.dev/taskRun'].hasValue()
  extends: pod
  variables:
    # The steps run in the order of the spec, and each one after a failure exits with 1.
    failedStep: >-
      spec.?containers.orValue([]).filter(step, step.name.startsWith('step-'))
        .map(step, variables.runs.filter(run, run.container == step.name && run.ended)).flatten().first()
    stepEnding: >-
      variables.containers.filter(c, c.name == variables.failedStep.value().container)[0].state.terminated
  explain:
    logs: variables.failedStep.optMap(run, [run]).orValue(variables.runs)
  rules:
    # The Pod has a reason of its own when it was evicted or ran out of time.
    - name: step-failed
      when: "!has(status.reason) && variables.failedStep.hasValue()"
      status: Failed
      final: true
      reason: ${firstOf(variables.stepEnding.?reason, 'Error')}
      message: Container ${variables.failedStep.value().container} exited with code ${variables.stepEnding.exitCode}
