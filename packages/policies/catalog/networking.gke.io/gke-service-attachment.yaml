apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: gke-service-attachment
spec:
  description: A ServiceAttachment is ready once the attachment exists in Google Cloud.
  sources:
    - https://github.com/kubernetes/ingress-gce/blob/HEAD/pkg/psc/controller.go
  match:
    - {group: networking.gke.io, kind: ServiceAttachment}
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
  rules:
    - name: created
      when: status.?serviceAttachmentURL.orValue('') != ''
      status: Ready
      message: ${status.serviceAttachmentURL}
    - name: creating
      status: Progressing
      message: The attachment has not been created yet
