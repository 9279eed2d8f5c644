apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: flink-resource
spec:
  description: A Flink deployment or session job is ready once its spec is deployed and its job is in the state that the spec asks for.
  sources:
    - https://github.com/apache/flink-kubernetes-operator/blob/HEAD/flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java
  match:
    - {group: flink.apache.org, kind: FlinkDeployment}
    - {group: flink.apache.org, kind: FlinkSessionJob}
  word: status.?jobStatus.state
  variables:
    manager: status.?jobManagerDeploymentStatus.orValue('')
    reconciliation: status.?reconciliationStatus.state.orValue('')
    # Operator 0.1 reports reconciliationStatus.error and .success instead.
    error: status.?error.or(status.?reconciliationStatus.error).orValue('')
    deployed: variables.reconciliation == 'DEPLOYED' || status.?reconciliationStatus.success.orValue(false)
    wantsSuspended: spec.?job.state.orValue('running') == 'suspended'
    isSuspended: status.?lifecycleState.orValue('') == 'SUSPENDED' || word == 'SUSPENDED'
  rules:
    - name: error
      when: variables.error != '' || variables.manager == 'ERROR'
      status: Degraded
      message: ${firstOf(variables.error, 'The JobManager could not be deployed')}
    - name: rolled-back
      when: variables.reconciliation in ['ROLLING_BACK', 'ROLLED_BACK']
      status: Degraded
      message: The spec did not become stable, so the operator went back to the last one that did
    - name: suspended-as-asked
      when: variables.deployed && variables.wantsSuspended && (variables.isSuspended || word in ['FINISHED', 'CANCELED'])
      status: Ready
      message: The job is suspended, as its spec asks
    # The operator can be set to restart a failed job.
    - name: job-failing
      when: variables.deployed && !variables.isSuspended && word in ['FAILING', 'FAILED', 'RESTARTING', 'CANCELED']
      status: Degraded
      message: The job is ${word}
    - name: changing
      when: "!variables.deployed || variables.wantsSuspended || variables.isSuspended"
      status: Progressing
      message: Waiting for the operator to deploy the spec
    - name: finished
      is: FINISHED
      when: spec.?job.hasValue()
      status: Ready
      message: The job has finished
    - name: job-manager-starting
      when: kind == 'FlinkDeployment' && variables.manager != 'READY'
      status: Progressing
      message: The JobManager is ${status.?jobManagerDeploymentStatus.orValue('not deployed yet')}
    - {name: running, is: RUNNING, status: Ready, message: The job is running}
    - name: session-cluster
      when: kind == 'FlinkDeployment' && !spec.?job.hasValue()
      status: Ready
      message: The session cluster accepts jobs
    - name: job-starting
      status: Progressing
      message: The job is ${status.?jobStatus.state.orValue('not submitted yet')}
