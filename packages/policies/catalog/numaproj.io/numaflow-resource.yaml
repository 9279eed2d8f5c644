apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: numaflow-resource
spec:
  description: A Numaflow object is ready once it is in its desired phase and all its conditions hold.
  sources:
    - https://github.com/numaproj/numaflow/blob/HEAD/pkg/apis/numaflow/v1alpha1/pipeline_types.go
    - https://github.com/numaproj/numaflow/blob/HEAD/pkg/reconciler/util.go
  match:
    - {group: numaflow.numaproj.io, kind: Pipeline}
    - {group: numaflow.numaproj.io, kind: Vertex}
    - {group: numaflow.numaproj.io, kind: MonoVertex}
    - {group: numaflow.numaproj.io, kind: InterStepBufferService}
  word: status.?phase
  variables:
    desired: spec.?lifecycle.desiredPhase.orValue('Running')
    types: status.?conditions.orValue([]).map(c, c.type)
    # These two reasons are also given while Pods start or roll, so they count as faults only once they last.
    faults: >-
      variables.types.filter(t, isFalse(t) && !(condition(t).reason in ['Progressing', 'Unavailable']
        && condition(t).?lastTransitionTime.hasValue() && since(t) < duration(condition(t).reason == 'Progressing' ? '10m' : '2m')))
  rules:
    - name: upgrade-rejected
      when: metadata.?labels[?'numaplane.numaproj.io/progressive-result-state'].orValue('') == 'failed'
      status: Degraded
      message: Numaplane's assessment of this upgrade failed
    # Not Failed: the controller also uses this phase while a buffer service is missing, and retries.
    - {name: reconcile-error, is: Failed, status: Degraded, message: "${status.?message}"}
    - name: paused-as-desired
      is: Paused
      when: variables.desired == 'Paused'
      status: Ready
      reason: Paused
      message: Paused, as its spec asks
    - name: changing-phase
      when: word != variables.desired
      status: Progressing
      reason: ${word}
      message: Waiting for phase ${variables.desired}
    - name: unhealthy
      when: variables.faults.exists(t, isFalse(t))
      status: Degraded
    # PodsHealthy means only that no Pod is failing, so the ready Pods are counted too.
    - name: running
      when: >-
        variables.types.all(t, isTrue(t)) && isTrue('Deployed')
        && status.?readyReplicas.orValue(0) >= status.?desiredReplicas.orValue(0)
        && status.?currentHash.orValue('') == status.?updateHash.orValue('')
      status: Ready
      reason: Running
      message: Running and healthy
    - {name: starting, status: Progressing, message: Waiting for its Pods to be updated and ready}
