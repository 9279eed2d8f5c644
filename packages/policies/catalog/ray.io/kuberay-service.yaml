apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kuberay-service
spec:
  description: A Ray service is ready once it takes requests, all its Serve applications run and no upgrade is under way.
  sources:
    - https://github.com/ray-project/kuberay/blob/HEAD/ray-operator/apis/ray/v1/rayservice_types.go
    - https://github.com/ray-project/kuberay/blob/HEAD/ray-operator/controllers/ray/rayservice_controller.go
  match:
    - {group: ray.io, kind: RayService}
  # The operator leaves observedGeneration behind when it refuses a spec or gives up.
  staleness: ready
  variables:
    # Older operators set no conditions, only this field.
    state: status.?serviceStatus.orValue('')
    apps: >-
      [status.?activeServiceStatus.applicationStatuses.orValue({}), status.?pendingServiceStatus.applicationStatuses.orValue({})]
      .map(cluster, cluster.map(name, cluster[name]))
    waiting: (variables.apps[0] + variables.apps[1]).filter(app, app.?status.orValue('') != 'RUNNING')
    broken: variables.waiting.filter(app, app.?status.orValue('') in ['DEPLOY_FAILED', 'UNHEALTHY'])
  rules:
    - name: suspended
      when: spec.?suspend.orValue(false)
      status: Suspended
      message: The service is suspended
    # Only a new RayService recovers from this.
    - name: timed-out
      when: isFalse('Ready') && condition('Ready').reason == 'InitializingTimeout'
      status: Failed
    # The condition outlives a corrected spec, but the status then moves on to a later generation.
    - name: invalid
      when: >-
        isFalse('Ready') && condition('Ready').reason == 'ValidationFailed'
        && condition('Ready').?observedGeneration.orValue(0) == status.?observedGeneration.orValue(0)
      status: Degraded
    - name: application-failing
      when: size(variables.broken) > 0
      status: Degraded
      message: ${variables.broken[0].?message.orValue('A Serve application is ' + variables.broken[0].status)}
    - name: not-serving
      when: isFalse('Ready') && condition('Ready').reason == 'ZeroServeEndpoints'
      status: Degraded
    - name: reconcile-failed
      when: variables.state.startsWith('FailedTo')
      status: Degraded
      reason: ${variables.state}
      message: The operator could not reconcile the service
    - name: upgrading
      when: >-
        isTrue('UpgradeInProgress') || isTrue('RollbackInProgress')
        || status.?pendingServiceStatus.rayClusterName.orValue('') != ''
      status: Progressing
      message: Waiting for a new Ray cluster to take the traffic
    - name: serving
      when: "size(variables.waiting) == 0 && (condition('Ready').present ? isTrue('Ready') : variables.state == 'Running')"
      status: Ready
      message: All Serve applications are running
    - name: deploying
      status: Progressing
      message: Waiting for the Serve applications to run
