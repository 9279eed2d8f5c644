apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: eks-anywhere-validated
spec:
  description: These provider settings of EKS Anywhere are ready once their controller finds them valid.
  sources:
    - https://github.com/aws/eks-anywhere/blob/HEAD/controllers/vsphere_datacenter_controller.go
    - https://github.com/aws/eks-anywhere/blob/HEAD/controllers/cloudstack_datacenter_controller.go
    - https://github.com/aws/eks-anywhere/blob/HEAD/controllers/snow_machineconfig_controller.go
  match:
    - {group: anywhere.eks.amazonaws.com, kind: VSphereDatacenterConfig}
    - {group: anywhere.eks.amazonaws.com, kind: CloudStackDatacenterConfig}
    - {group: anywhere.eks.amazonaws.com, kind: SnowMachineConfig}
  rules:
    - name: invalid
      when: status.?failureMessage.orValue('') != ''
      status: Degraded
      message: ${status.failureMessage}
    - name: valid
      when: status.?specValid.orValue(false)
      status: Ready
      message: The settings are valid
    - name: validating
      status: Progressing
      message: The settings have not been found valid yet
