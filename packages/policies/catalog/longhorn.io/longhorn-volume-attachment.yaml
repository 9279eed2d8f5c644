apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: longhorn-volume-attachment
spec:
  description: A volume's attachment record is ready once every ticket in it is satisfied.
  sources:
    - https://github.com/longhorn/longhorn-manager/blob/HEAD/k8s/pkg/apis/longhorn/v1beta2/volumeattachment.go
  match:
    - {group: longhorn.io, kind: VolumeAttachment}
  variables:
    # Each ticket has a generation of its own, which its status must match.
    open: >-
      spec.?attachmentTickets.orValue({}).filter(id, spec.attachmentTickets[?id].hasValue())
      .filter(id, !status.?attachmentTicketStatuses[?id].satisfied.orValue(false)
        || status.attachmentTicketStatuses[id].?generation.orValue(0) != spec.attachmentTickets[id].?generation.orValue(0))
  rules:
    - name: satisfied
      when: has(spec.volume) && size(variables.open) == 0
      status: Ready
      message: No attachment is outstanding
    - name: attaching
      status: Progressing
      message: Waiting for the tickets ${variables.open.join(', ')}
