apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: installed
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, status: {phase: Succeeded, conditions: [{phase: Pending}, {phase: Succeeded}]}}
    expect: {status: Ready, rule: succeeded}
  - name: requirements are not met yet
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, status: {phase: Pending, reason: RequirementsNotMet, message: a CRD is missing}}
    expect: {status: Progressing, rule: requirements-not-met, message: a CRD is missing}
  - name: its deployment is unhealthy
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, status: {phase: Failed, reason: ComponentUnhealthy}}
    expect: {status: Degraded, rule: failing}
  - name: OLM will not retry
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, status: {phase: Failed, reason: InvalidInstallStrategy}}
    expect: {status: Failed, rule: given-up}
  - name: replaced by a newer version
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, status: {phase: Deleting, reason: Replaced}}
    expect: {status: Terminating, rule: replaced}
  - name: OLM waits for a permission
    object:
      apiVersion: operators.coreos.com/v1alpha1
      kind: ClusterServiceVersion
      status: {phase: Failed, reason: InstallComponentFailedNoRetry}
    expect: {status: Degraded, rule: failing}
  - name: an operator waits for a CRD, is installed, and is edited while OLM is stopped
    steps:
      - name: the CRD does not exist
        object:
          apiVersion: operators.coreos.com/v1alpha1
          kind: ClusterServiceVersion
          metadata: {name: cache.v1, namespace: shop}
          spec: {install: {spec: {deployments: [{name: cache, spec: {template: {spec: {containers: [{image: "example.com/cache:1"}]}}}}]}}}
          status:
            phase: Pending
            reason: RequirementsNotMet
            requirementStatus: [{kind: CustomResourceDefinition, name: caches.example.com, status: NotPresent}]
        related: []
        expect: {status: Progressing, stuckAfter: 2m, message: CustomResourceDefinition caches.example.com}
      - name: its Deployment cannot make a Pod
        patch: {status: {phase: Installing, reason: InstallWaiting}}
        related:
          - &operator
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: cache, namespace: shop, generation: 1}
            spec: {replicas: 1, template: {spec: {containers: [{name: cache, image: "mirror.example.com/cache:1"}]}}}
            status: {observedGeneration: 1, conditions: [{type: ReplicaFailure, status: "True", reason: FailedCreate, message: exceeded quota}]}
        expect: {status: Degraded, rule: operator-failing, message: exceeded quota}
      - name: an old Pod remains
        patch: {status: {phase: Succeeded, reason: InstallSucceeded}}
        related: [{<<: *operator, status: {observedGeneration: 1, replicas: 2, updatedReplicas: 1, availableReplicas: 1}}]
        expect: {status: Progressing, rule: rolling-out}
      - name: installed
        related: [{<<: *operator, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}}]
        expect: {status: Ready}
      - name: edited
        patch: {spec: {install: {spec: {deployments: [{name: cache, spec: {template: {spec: {containers: [{image: "example.com/cache:2"}]}}}}]}}}}
        expect: {status: Progressing, rule: edit-not-seen}
  - name: its Deployment is being made
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, status: {phase: InstallReady}}
    expect: {status: Progressing, rule: installing}
