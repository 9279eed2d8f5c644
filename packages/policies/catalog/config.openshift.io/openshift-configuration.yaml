apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openshift-configuration
spec:
  description: >-
    These OpenShift kinds are settings, templates and records. The operators that read them report on their own objects.
  sources:
    - https://github.com/openshift/api/tree/HEAD/config/v1
    - https://github.com/openshift/api/tree/HEAD/console/v1
  match:
    - {group: config.openshift.io, kind: APIServer}
    - {group: config.openshift.io, kind: Authentication}
    - {group: config.openshift.io, kind: Build}
    - {group: config.openshift.io, kind: Console}
    - {group: config.openshift.io, kind: DNS}
    - {group: config.openshift.io, kind: FeatureGate}
    - {group: config.openshift.io, kind: Image}
    - {group: config.openshift.io, kind: ImageContentPolicy}
    - {group: config.openshift.io, kind: ImageDigestMirrorSet}
    - {group: config.openshift.io, kind: ImageTagMirrorSet}
    - {group: config.openshift.io, kind: Infrastructure}
    - {group: config.openshift.io, kind: Ingress}
    - {group: config.openshift.io, kind: Network}
    - {group: config.openshift.io, kind: Node}
    - {group: config.openshift.io, kind: OAuth}
    - {group: config.openshift.io, kind: OperatorHub}
    - {group: config.openshift.io, kind: Project}
    - {group: config.openshift.io, kind: Proxy}
    - {group: config.openshift.io, kind: Scheduler}
    - {group: console.openshift.io, kind: ConsoleCLIDownload}
    - {group: console.openshift.io, kind: ConsoleExternalLogLink}
    - {group: console.openshift.io, kind: ConsoleLink}
    - {group: console.openshift.io, kind: ConsoleNotification}
    - {group: console.openshift.io, kind: ConsolePlugin}
    - {group: console.openshift.io, kind: ConsoleQuickStart}
    - {group: console.openshift.io, kind: ConsoleSample}
    - {group: console.openshift.io, kind: ConsoleYAMLSample}
    - {group: apiserver.openshift.io, kind: APIRequestCount}
    - {group: authorization.openshift.io, kind: ClusterRole}
    - {group: authorization.openshift.io, kind: ClusterRoleBinding}
    - {group: authorization.openshift.io, kind: Role}
    - {group: authorization.openshift.io, kind: RoleBinding}
    - {group: authorization.openshift.io, kind: RoleBindingRestriction}
    - {group: build.openshift.io, kind: BuildConfig}
    - {group: helm.openshift.io, kind: HelmChartRepository}
    - {group: helm.openshift.io, kind: ProjectHelmChartRepository}
    - {group: machineconfiguration.openshift.io, kind: MachineConfig}
    - {group: monitoring.openshift.io, kind: AlertingRule}
    - {group: monitoring.openshift.io, kind: AlertRelabelConfig}
    - {group: network.openshift.io, kind: ClusterNetwork}
    - {group: network.openshift.io, kind: EgressNetworkPolicy}
    - {group: network.openshift.io, kind: HostSubnet}
    - {group: network.openshift.io, kind: NetNamespace}
    - {group: oauth.openshift.io, kind: OAuthClient}
    - {group: operator.openshift.io, kind: ImageContentSourcePolicy}
    - {group: quota.openshift.io, kind: AppliedClusterResourceQuota}
    - {group: quota.openshift.io, kind: ClusterResourceQuota}
    - {group: security.openshift.io, kind: SecurityContextConstraints}
    - {group: template.openshift.io, kind: Template}
    - {group: user.openshift.io, kind: Group}
    - {group: user.openshift.io, kind: Identity}
    - {group: user.openshift.io, kind: User}
  extends: configuration
