apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: tekton-run
spec:
  description: A Tekton run is ready once it has succeeded.
  sources:
    - https://github.com/tektoncd/pipeline/blob/HEAD/pkg/apis/pipeline/v1/pipelinerun_types.go
    - https://github.com/tektoncd/pipeline/blob/HEAD/pkg/apis/pipeline/v1/taskrun_types.go
    - https://github.com/tektoncd/pipeline/blob/HEAD/pkg/pod/status.go
  testedWith: [Tekton Pipelines 1.14.1]
  match:
    - {group: tekton.dev, kind: PipelineRun}
    - {group: tekton.dev, kind: TaskRun}
    - {group: tekton.dev, kind: CustomRun}
    - {group: tekton.dev, kind: Run}
    - {group: resolution.tekton.dev, kind: ResolutionRequest}
  variables:
    children: >-
      status.?childReferences.orValue([]).filter(child, child.?kind.orValue('') in ['TaskRun', 'CustomRun', 'PipelineRun'])
        .map(child, {'group': 'tekton.dev', 'kind': child.kind, 'name': child.name})
    beforeStart: "['Pending', 'ExceededNodeResources']"
    failedStep: >-
      status.?steps.orValue([]).filter(step, step.?terminated.exitCode.orValue(0) != 0
        && !(step.?terminationReason.orValue('') in ['Skipped', 'Continued', 'TaskRunCancelled'])).first()
    # Reading the runs and the Pod makes them causes, with the Pod's log.
    story: >-
      [worstOf(related.runs), firstOf(condition('Succeeded').message, condition('Succeeded').reason)].filter(text, text != '').join('; ')
    step: >-
      variables.failedStep.optMap(step, condition('Succeeded').message.contains('step-' + step.name) ? '' : 'Step ' + step.name + ' failed: ').orValue('')
  related:
    # A run that was cancelled, or whose failure is ignored, is not why the pipeline failed.
    runs:
      each: ${variables.children}
      where: >-
        statusOf(item) in ['Failed', 'Degraded']
        && !(condition(item, 'Succeeded').reason in ['TaskRunCancelled', 'CustomRunCancelled', 'Cancelled', 'FailureIgnored'])
      optional: true
    waitingRuns:
      each: ${variables.children}
      where: statusOf(item) == 'Progressing' && condition(item, 'Succeeded').reason in variables.beforeStart
      optional: true
    pod: {group: "", kind: Pod, name: "${status.?podName}", optional: true}
  rules:
    - name: succeeded
      when: isTrue('Succeeded')
      status: Ready
      final: true
    - name: failed
      description: A failed PipelineRun names its TaskRun and step, and `--logs` shows that step's log.
      when: isFalse('Succeeded')
      status: Failed
      final: true
      reason: ${condition('Succeeded').reason}
      message: ${variables.step}${firstOf(variables.story, worstOf(related.pod))}
    - name: held
      when: spec.?status.orValue('') in ['PipelineRunPending', 'TaskRunPending']
      status: Suspended
      reason: ${spec.status}
      message: The run will not start until spec.status is cleared
    # The Pod knows whether a node is on its way, and how long a volume may take.
    - name: pod-waiting
      when: condition('Succeeded').reason in variables.beforeStart && countOf(related.pod, 'Progressing') > 0
      status: Progressing
      message: ${worstOf(related.pod)}
    - name: in-trouble
      when: >-
        condition('Succeeded').reason in ['ToBeRetried', 'PipelineRunStopping', 'PipelineRunCouldntCancel',
        'PipelineRunCouldntTimeOut', 'ExceededResourceQuota', 'ExceededNodeResources',
        'CreateContainerConfigError', 'PullImageFailed']
      status: Degraded
      reason: ${condition('Succeeded').reason}
      message: ${firstOf(variables.story, worstOf(related.pod))}
    # A PipelineRun says Running, whatever keeps its tasks from starting.
    - name: task-in-trouble
      when: countOf(related.runs, 'Degraded') > 0
      status: Degraded
      message: ${worstOf(related.runs)}
    - name: task-waiting
      when: size(related.waitingRuns) > 0
      status: Progressing
      message: ${worstOf(related.waitingRuns)}
    # A resolver has a minute by default, but one that is not running never says so.
    - name: resolving
      description: Tekton is still resolving a reference, such as that to the run's Task or Pipeline.
      when: condition('Succeeded').reason.startsWith('Resolving')
      status: Progressing
      stuckAfter: 2m
    - name: running
      status: Progressing
      reason: ${condition('Succeeded').reason}
      message: ${firstOf(condition('Succeeded').message, 'The run has not finished')}
  warnings:
    # A step with onError set to continue.
    - name: step-failed
      when: isTrue('Succeeded') && status.steps.exists(step, step.?terminated.exitCode.orValue(0) != 0)
      message: A step failed, and the run went on
