apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: piraeus-resource
spec:
  description: A LINSTOR cluster or satellite is ready once it is applied, available and configured.
  sources:
    - https://github.com/piraeusdatastore/piraeus-operator/blob/HEAD/internal/controller/linstorcluster_controller.go
    - https://github.com/piraeusdatastore/piraeus-operator/blob/HEAD/internal/controller/linstorsatellite_controller.go
  match:
    - {group: piraeus.io, kind: LinstorCluster}
    - {group: piraeus.io, kind: LinstorSatellite}
  rules:
    - name: apply-failed
      when: isFalse('Applied')
      status: Degraded
    # The operator reports an error here for as long as the Pods take to start.
    - name: starting
      when: "!isTrue('Available')"
      status: Progressing
      message: ${firstOf(condition('Available').message, 'LINSTOR cannot be reached yet')}
    - name: configure-failed
      when: isFalse('Configured')
      status: Degraded
    - name: configured
      when: isTrue('Applied') && isTrue('Configured')
      status: Ready
    - name: configuring
      status: Progressing
      message: LINSTOR has not been configured yet
