apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: eks-anywhere-configuration
spec:
  description: These settings of EKS Anywhere get no status. The Cluster that uses them reports on them.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/anywhere.eks.amazonaws.com
  match:
    - {group: anywhere.eks.amazonaws.com, kind: OIDCConfig}
    - {group: anywhere.eks.amazonaws.com, kind: AWSDatacenterConfig}
    - {group: anywhere.eks.amazonaws.com, kind: AWSIamConfig}
    - {group: anywhere.eks.amazonaws.com, kind: Bundles}
    - {group: anywhere.eks.amazonaws.com, kind: CloudStackMachineConfig}
    - {group: anywhere.eks.amazonaws.com, kind: DockerDatacenterConfig}
    - {group: anywhere.eks.amazonaws.com, kind: FluxConfig}
    - {group: anywhere.eks.amazonaws.com, kind: GitOpsConfig}
    - {group: anywhere.eks.amazonaws.com, kind: NutanixDatacenterConfig}
    - {group: anywhere.eks.amazonaws.com, kind: SnowDatacenterConfig}
    - {group: anywhere.eks.amazonaws.com, kind: SnowIPPool}
    - {group: anywhere.eks.amazonaws.com, kind: TinkerbellDatacenterConfig}
    - {group: anywhere.eks.amazonaws.com, kind: TinkerbellMachineConfig}
    - {group: anywhere.eks.amazonaws.com, kind: TinkerbellTemplateConfig}
    - {group: anywhere.eks.amazonaws.com, kind: VSphereMachineConfig}
    - {group: distro.eks.amazonaws.com, kind: Release}
  extends: configuration
