apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: aws-vpc-configuration
spec:
  description: These kinds of the AWS network plugin have an empty status.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/vpcresources.k8s.aws
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/crd.k8s.amazonaws.com
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/networking.k8s.aws
  match:
    - {group: crd.k8s.amazonaws.com, kind: ENIConfig}
    - {group: networking.k8s.aws, kind: ClusterPolicyEndpoint}
    - {group: networking.k8s.aws, kind: PolicyEndpoint}
    - {group: vpcresources.k8s.aws, kind: CNINode}
    - {group: vpcresources.k8s.aws, kind: SecurityGroupPolicy}
  extends: configuration
