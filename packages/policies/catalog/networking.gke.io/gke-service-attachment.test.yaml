apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: created
    object:
      apiVersion: networking.gke.io/v1
      kind: ServiceAttachment
      status: {serviceAttachmentURL: projects/p/regions/r/serviceAttachments/a}
    expect: {status: Ready, rule: created}
  - name: new
    object: {apiVersion: networking.gke.io/v1, kind: ServiceAttachment, status: {}}
    expect: {status: Progressing, rule: creating}
