apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: available at its version
    object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane, spec: {replicas: 3, version: v1.33.2}, status: {version: v1.33.2, replicas: 3, readyReplicas: 3, upToDateReplicas: 3, initialization: {controlPlaneInitialized: true}, conditions: [{type: Available, status: "True"}]}}
    expect: {status: Ready, rule: provisioned}
  - name: "initialized, but no longer available"
    object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane, spec: {replicas: 1}, status: {replicas: 1, readyReplicas: 1, initialization: {controlPlaneInitialized: true}, conditions: [{type: Available, status: "False", reason: NotAvailable, message: no quorum}]}}
    expect: {status: Progressing, rule: waiting, message: no quorum}
  - name: serving from its first machine
    object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, spec: {replicas: 3}, status: {ready: true, replicas: 2, readyReplicas: 1, updatedReplicas: 2}}
    expect: {status: Progressing, rule: replicas-pending, message: "1 of 3"}
  - name: still at the last version
    object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, spec: {replicas: 1, version: v1.33.2}, status: {ready: true, version: v1.32.5, replicas: 1, readyReplicas: 1}}
    expect: {status: Progressing, rule: upgrading, message: to v1.33.2}
  - name: etcd is unhealthy
    object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, spec: {replicas: 3}, status: {ready: true, conditions: [{type: EtcdClusterHealthy, status: "False", reason: EtcdClusterUnhealthy, severity: Error}]}}
    expect: {status: Degraded, rule: error, reason: EtcdClusterUnhealthy}
  - name: a version with a build suffix
    object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: K0sControlPlane, spec: {replicas: 1, version: v1.33.2}, status: {ready: true, version: v1.33.2+k0s.0, replicas: 1, readyReplicas: 1}}
    expect: {status: Ready, rule: provisioned}
  - name: a template
    object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlaneTemplate}
    expect: {status: Ready, rule: configuration}
  - name: an active EKS cluster
    object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, spec: {version: v1.33.0}, status: {ready: true, version: "1.33", conditions: [{type: Ready, status: "True"}, {type: EKSControlPlaneUpdating, status: "False", reason: updated, severity: Info}]}}
    expect: {status: Ready, rule: provisioned}
  - name: an EKS update
    object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, status: {ready: true, conditions: [{type: Ready, status: "True"}, {type: EKSControlPlaneUpdating, status: "True"}]}}
    expect: {status: Progressing, rule: eks-changing}
  - name: EKS reports a failure
    object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, status: {ready: false, failureMessage: unexpected state}}
    expect: {status: Degraded, rule: failure, message: unexpected state}
  - name: available, with an unhealthy etcd member
    object:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: KubeadmControlPlane
      spec: {replicas: 3}
      status:
        replicas: 3
        readyReplicas: 3
        conditions: [{type: Available, status: "True"}, {type: EtcdClusterHealthy, status: "False", reason: NotHealthy}]
    expect: {status: Progressing, rule: components-pending}
