apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openshift-node-configuration
spec:
  description: >-
    A kubelet or runtime configuration is ready once it has been turned into a MachineConfig. Its pool reports the
    rollout.
  sources:
    - https://github.com/openshift/machine-config-operator/blob/HEAD/pkg/controller/kubelet-config/helpers.go
    - https://github.com/openshift/api/blob/HEAD/machineconfiguration/v1/types.go
  match:
    - {group: machineconfiguration.openshift.io, kind: KubeletConfig}
    - {group: machineconfiguration.openshift.io, kind: ContainerRuntimeConfig}
  staleness: ready
  message: ${variables.latest.?message}
  variables:
    # The conditions are a history, with the latest last.
    latest: status.?conditions.orValue([]).last().orValue({})
  rules:
    - name: refused
      when: variables.latest.?type.orValue('') == 'Failure' || variables.latest.?status.orValue('') == 'False'
      status: Degraded
    - name: rendered
      when: variables.latest.?status.orValue('') == 'True'
      status: Ready
    - name: rendering
      status: Progressing
      message: The configuration has not been rendered yet
