apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: spark-application
spec:
  description: A Spark application is ready once it has completed, or runs with the executors that it needs.
  sources:
    - https://github.com/kubeflow/spark-operator/blob/HEAD/api/v1beta2/sparkapplication_types.go
  match:
    - {group: sparkoperator.k8s.io, kind: SparkApplication}
  word: status.?applicationState.state
  variables:
    error: status.?applicationState.errorMessage.orValue('')
    conf: spec.?sparkConf.orValue({})
    running: >-
      status.?executorState.orValue({})
      .filter(pod, status.executorState[?pod].hasValue() && status.executorState[pod] == 'RUNNING').size()
    # With dynamic allocation, only the minimum is promised.
    wanted: >-
      spec.?dynamicAllocation.enabled.orValue(false) || string(variables.conf[?'spark.dynamicAllocation.enabled'].orValue('')) == 'true'
      ? int(spec.?dynamicAllocation.minExecutors.or(variables.conf[?'spark.dynamicAllocation.minExecutors']).orValue(0))
      : string(variables.conf[?'spark.streaming.dynamicAllocation.enabled'].orValue('')) == 'true'
      ? int(variables.conf[?'spark.streaming.dynamicAllocation.minExecutors'].orValue(1))
      : int(spec.?executor.instances.or(variables.conf[?'spark.executor.instances']).orValue(1))
  message: The application has completed
  rules:
    # A change of spec runs a finished application again, so only one that is about to expire is final.
    - name: completed-and-expiring
      is: COMPLETED
      when: spec.?timeToLiveSeconds.hasValue()
      status: Ready
      final: true
      reason: Completed
    - {name: completed, is: COMPLETED, status: Ready, reason: Completed}
    - name: failed
      is: FAILED
      status: Failed
      message: ${firstOf(variables.error, 'The application failed and has no retries left')}
    - name: suspended
      when: spec.?suspend.orValue(false)
      status: Suspended
      message: The application is suspended
    - name: attempt-failed
      is: [FAILING, SUBMISSION_FAILED]
      status: Degraded
      message: ${firstOf(variables.error, 'An attempt failed; the restart policy decides what follows')}
    - name: running
      is: RUNNING
      when: variables.running >= variables.wanted
      status: Ready
      message: The driver and ${variables.running} executors are running
    - name: waiting-for-executors
      is: RUNNING
      status: Progressing
      message: ${variables.running} of ${variables.wanted} executors are running
    - name: in-transition
      status: Progressing
      message: The application is ${status.?applicationState.state.orValue('not submitted yet')}
