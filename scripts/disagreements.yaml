# Where the catalogue knowingly differs from a label of the corpus, sorted by id. `status` is ours.
- id: _.cnrm.cloud.google.com/_/dependency_not_ready
  status: Progressing
  reason: >-
    Nobody paused the resource. Config Connector carries on by itself once the dependency is ready.
- id: apps.kruise.io/AdvancedCronJob/notScheduled
  status: Progressing
  reason: >-
    The status is empty, so the controller has not reported yet. A schedule that has not fired is no fault.
- id: apps.kruise.io/CloneSet/healthy
  status: Degraded
  reason: >-
    It has two Pods where its spec wants one, and FailedScale is True, which the API defines as a failure to create or
    delete Pods.
- id: apps.kruise.io/DaemonSet/degraded
  status: Progressing
  reason: >-
    Its one Pod is updated and not available yet, as in every ordinary start. Nothing in the status reports a fault.
- id: apps.kruise.io/DaemonSet/no-update-strategy-partition
  status: Ready
  reason: >-
    The controller has observed the current generation and wants no Pods, since no node is eligible. Nothing is left
    to roll out.
- id: apps.openshift.io/DeploymentConfig/healthy_zero_replicas
  status: Progressing
  reason: >-
    The spec asks for three replicas, none exists, and Available is False.
- id: astra.netapp.io/ExecHook/progressing_nostatus
  status: Ready
  reason: >-
    A hook never gets a status, and this one differs from a healthy one only in leaving out spec.enabled, which NetApp
    documents as true by default for Trident Protect, the same API under its later name. A wait would never end.
- id: batch/CronJob/never-succeeded
  status: Degraded
  reason: >-
    A run has finished and no lastSuccessfulTime is recorded, which on any current cluster means that no run has ever
    succeeded.
- id: beat.k8s.elastic.co/Beat/ready_green
  status: Progressing
  reason: >-
    The spec asks for 8.8.8 while status.version, the lowest version that any Pod runs, is 8.8.1. The Beat is green on
    its old Pods and has not reached its spec.
- id: builtin/pod-running-restart-never
  status: Ready
  reason: >-
    The Pod is running and its Ready condition is true, so Services send it traffic. The restart policy only says what
    happens when a container exits; it does not make the Pod a task that has to finish.
- id: builtin/pod-running-restart-onfailure
  status: Degraded
  reason: >-
    Its container is in CrashLoopBackOff after four restarts. The kubelet treats that alike under OnFailure and
    Always, and the same state under Always is labelled Degraded.
- id: capabilities.3scale.net/DeveloperAccount/waiting
  status: Progressing
  reason: >-
    3scale defines Waiting as waiting for an event while the operator retries, which is not a pause.
- id: core.spinkube.dev/SpinApp/progressing
  status: Ready
  reason: >-
    The operator mirrors its Deployment's conditions, and Progressing=True with the reason NewReplicaSetAvailable is
    how a Deployment says that its rollout is complete. The app is available, with both its replicas ready.
- id: gateway.networking.k8s.io/HTTPRoute/healthy_multiple_generations
  status: Progressing
  reason: >-
    The spec's only parent is the listener foo-nonexistent, whose entry is a refusal from an earlier generation. The
    entry that accepts the route is for a listener that the spec does not name.
- id: gateway.solo.io/Gateway/gloo-pending
  status: Progressing
  reason: >-
    Gloo defines Pending as not yet validated. Nobody has paused the resource, and accepting Suspended must not let it
    pass.
- id: gateway.solo.io/MatchableHttpGateway/gloo-pending
  status: Progressing
  reason: >-
    Gloo defines Pending as not yet validated. Nobody has paused the resource, and accepting Suspended must not let it
    pass.
- id: gateway.solo.io/MatchableHttpGateway/non-namespaced-gloo-pending
  status: Progressing
  reason: >-
    Gloo defines Pending as not yet validated. Nobody has paused the resource, and accepting Suspended must not let it
    pass.
- id: gateway.solo.io/RouteOption/gloo-pending
  status: Progressing
  reason: >-
    Gloo defines Pending as not yet validated. Nobody has paused the resource, and accepting Suspended must not let it
    pass.
- id: gateway.solo.io/RouteOption/non-namespaced-gloo-pending
  status: Progressing
  reason: >-
    Gloo defines Pending as not yet validated. Nobody has paused the resource, and accepting Suspended must not let it
    pass.
- id: gateway.solo.io/RouteTable/gloo-pending
  status: Progressing
  reason: >-
    Gloo defines Pending as not yet validated. Nobody has paused the resource, and accepting Suspended must not let it
    pass.
- id: gateway.solo.io/RouteTable/non-namespaced-gloo-pending
  status: Progressing
  reason: >-
    Gloo defines Pending as not yet validated. Nobody has paused the resource, and accepting Suspended must not let it
    pass.
- id: gateway.solo.io/VirtualHostOption/gloo-pending
  status: Progressing
  reason: >-
    Gloo defines Pending as not yet validated. Nobody has paused the resource, and accepting Suspended must not let it
    pass.
- id: gateway.solo.io/VirtualService/gloo-pending
  status: Progressing
  reason: >-
    Gloo defines Pending as not yet validated. Nobody has paused the resource, and accepting Suspended must not let it
    pass.
- id: gateway.solo.io/VirtualService/non-namespaced-gloo-pending
  status: Progressing
  reason: >-
    Gloo defines Pending as not yet validated. Nobody has paused the resource, and accepting Suspended must not let it
    pass.
- id: gloo.solo.io/Proxy/gloo-pending
  status: Progressing
  reason: >-
    Gloo defines Pending as not yet validated. Nobody has paused the resource, and accepting Suspended must not let it
    pass.
- id: gloo.solo.io/Settings/gloo-pending
  status: Progressing
  reason: >-
    Gloo defines Pending as not yet validated. Nobody has paused the resource, and accepting Suspended must not let it
    pass.
- id: gloo.solo.io/Settings/non-namespaced-gloo-pending
  status: Progressing
  reason: >-
    Gloo defines Pending as not yet validated. Nobody has paused the resource, and accepting Suspended must not let it
    pass.
- id: gloo.solo.io/Upstream/gloo-pending
  status: Progressing
  reason: >-
    Gloo defines Pending as not yet validated. Nobody has paused the resource, and accepting Suspended must not let it
    pass.
- id: gloo.solo.io/UpstreamGroup/non-namespaced-gloo-pending
  status: Progressing
  reason: >-
    Gloo defines Pending as not yet validated. Nobody has paused the resource, and accepting Suspended must not let it
    pass.
- id: numaflow.numaproj.io/MonoVertex/paused
  status: Progressing
  reason: >-
    Its phase is Paused while spec.lifecycle.desiredPhase is Running, so it has not reached its spec.
- id: numaflow.numaproj.io/Pipeline/paused
  status: Progressing
  reason: >-
    Its phase is Paused while spec.lifecycle.desiredPhase is Running, so it has not reached its spec.
- id: operator.knative.dev/KnativeEventing/degraded
  status: Progressing
  reason: >-
    Its Ready condition has the status "randomstatus", which the operator never writes, and no condition reports a
    fault. It is read as Unknown, which in Knative means that reconciliation has not finished.
- id: operator.knative.dev/KnativeServing/degraded
  status: Progressing
  reason: >-
    Its Ready condition has the status "randomstatus", which the operator never writes, and no condition reports a
    fault. It is read as Unknown, which in Knative means that reconciliation has not finished.
- id: projectcontour.io/HTTPProxy/parent_child
  status: Degraded
  reason: >-
    Contour reports Valid=False, which it defines as at least one fatal error; here an included proxy does not exist.
- id: rabbitmq.com/Exchange/degraded
  status: Degraded
  reason: >-
    Its observedGeneration is behind, but the operator records that only on success, so a refused change would look
    stale for ever. The verdict is the original label's.
- id: work.karmada.io/ClusterResourceBinding/health_unknown
  status: Progressing
  reason: >-
    schedulerObservedGeneration is 2 at generation 5, which Karmada's API defines as a spec that the scheduler has not
    yet scheduled or confirmed.
