apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kubernetes-configuration
spec:
  description: Kubernetes' own kinds that are only data are ready once they exist.
  sources:
    - The OpenAPI schema that kube-apiserver 1.34 serves.
  match:
    - {group: "", kind: Binding}
    - {group: "", kind: ConfigMap}
    - {group: "", kind: Endpoints}
    - {group: "", kind: Event}
    - {group: "", kind: LimitRange}
    - {group: "", kind: PodTemplate}
    - {group: "", kind: Secret}
    - {group: "", kind: ServiceAccount}
    - {group: admissionregistration.k8s.io, kind: MutatingAdmissionPolicy}
    - {group: admissionregistration.k8s.io, kind: MutatingAdmissionPolicyBinding}
    - {group: admissionregistration.k8s.io, kind: ValidatingAdmissionPolicyBinding}
    - {group: apps, kind: ControllerRevision}
    - {group: certificates.k8s.io, kind: ClusterTrustBundle}
    - {group: coordination.k8s.io, kind: Lease}
    - {group: coordination.k8s.io, kind: LeaseCandidate}
    - {group: discovery.k8s.io, kind: EndpointSlice}
    - {group: events.k8s.io, kind: Event}
    - {group: extensions, kind: NetworkPolicy}
    - {group: extensions, kind: PodSecurityPolicy}
    # It has a status in its schema, which nothing writes.
    - {group: flowcontrol.apiserver.k8s.io, kind: PriorityLevelConfiguration}
    - {group: metrics.k8s.io, kind: NodeMetrics}
    - {group: metrics.k8s.io, kind: PodMetrics}
    - {group: networking.k8s.io, kind: IngressClass}
    - {group: networking.k8s.io, kind: IPAddress}
    - {group: networking.k8s.io, kind: NetworkPolicy}
    - {group: node.k8s.io, kind: RuntimeClass}
    - {group: policy, kind: PodSecurityPolicy}
    - {group: rbac.authorization.k8s.io, kind: ClusterRole}
    - {group: rbac.authorization.k8s.io, kind: ClusterRoleBinding}
    - {group: rbac.authorization.k8s.io, kind: Role}
    - {group: rbac.authorization.k8s.io, kind: RoleBinding}
    - {group: resource.k8s.io, kind: DeviceClass}
    - {group: resource.k8s.io, kind: ResourceClaimTemplate}
    - {group: resource.k8s.io, kind: ResourceSlice}
    - {group: scheduling.k8s.io, kind: PriorityClass}
    - {group: storage.k8s.io, kind: CSIDriver}
    - {group: storage.k8s.io, kind: CSINode}
    - {group: storage.k8s.io, kind: CSIStorageCapacity}
    - {group: storage.k8s.io, kind: StorageClass}
    - {group: storage.k8s.io, kind: VolumeAttributesClass}
  extends: configuration
