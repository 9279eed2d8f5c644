apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: fleet-resource
spec:
  description: >-
    A Fleet repository, bundle or cluster is ready once all that it deploys is ready. Fleet retries after every fault.
  sources:
    - https://github.com/rancher/fleet/blob/HEAD/internal/cmd/controller/summary/summary.go
    - https://github.com/rancher/fleet/blob/HEAD/internal/cmd/controller/gitops/reconciler/gitjob_controller.go
    - https://github.com/rancher/fleet/blob/HEAD/internal/cmd/controller/gitops/reconciler/polling_job.go
  match:
    - {group: fleet.cattle.io, kind: GitRepo}
    - {group: fleet.cattle.io, kind: HelmOp}
    - {group: fleet.cattle.io, kind: Bundle}
    - {group: fleet.cattle.io, kind: Cluster}
    - {group: fleet.cattle.io, kind: ClusterGroup}
  extends: ready-condition
  staleness: ready
  variables:
    deploysNothing: status.?summary.hasValue() && status.summary.?desiredReady.orValue(0) == 0
  rules:
    - name: paused
      when: spec.?paused.orValue(false)
      status: Suspended
      message: The ${kind} is paused
    # A webhook's commit may be newer than the last poll's. It is no sign itself, since it may have come out of order.
    - name: behind-source
      when: >-
        kind == 'GitRepo' && !spec.?disablePolling.orValue(false) && isTrue('Ready') && !isTrue('Stalled')
        && status.?commit.orValue('') != '' && !(status.?pollingCommit.orValue('') in ['', status.commit])
        && status.?webhookCommit.orValue('') != status.commit
      status: Progressing
      reason: BehindSource
      message: The repository is at ${status.pollingCommit}, and the bundles are of ${status.commit}
    # One failed poll is enough for Fleet to set Stalled, and it polls again.
    - name: stalled
      when: isTrue('Stalled')
      status: Degraded
    - name: error
      when: >-
        ['Accepted', 'GitPolling', 'Polled', 'Processed'].exists(t, isFalse(t)) || isFalse('Ready')
        && condition('Ready').reason == 'Error'
      status: Degraded
    - name: apply-failed
      when: status.?summary.errApplied.orValue(0) > 0
      status: Degraded
      reason: ErrApplied
      message: ${condition('Ready').message}
    - name: modified
      when: status.?summary.modified.orValue(0) > 0
      status: Degraded
      reason: Modified
      message: ${condition('Ready').message}
    # Ready sums up the bundles that exist, so it is true before the first has been made.
    - name: fetching
      when: >-
        isTrue('Reconciling') || status.?gitJobStatus.orValue('') == 'InProgress' || kind == 'GitRepo'
        && variables.deploysNothing && status.?commit.orValue('') == ''
      status: Progressing
      reason: Fetching
      message: Its bundles are being made
    - name: deploying
      when: status.?summary.ready.orValue(0) < status.?summary.desiredReady.orValue(0)
      status: Progressing
      message: ${firstOf(condition('Ready').message, 'Some of its deployments are not ready yet')}
  warnings:
    - name: no-targets
      when: kind in ['GitRepo', 'HelmOp', 'Bundle'] && variables.deploysNothing
      reason: NoTargets
      message: It deploys to no cluster
