apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: longhorn-support-bundle
spec:
  description: A support bundle is ready once it can be downloaded.
  sources:
    - https://github.com/longhorn/longhorn-manager/blob/HEAD/controller/support_bundle_controller.go
  match:
    - {group: longhorn.io, kind: SupportBundle}
  word: status.?state
  rules:
    - name: generated
      is: ReadyForDownload
      status: Ready
      message: ${status.?filename.orValue('The bundle')} can be downloaded
    # Purging takes the place of Error when Longhorn is set to keep no failed bundles.
    - name: failed
      is: [Error, Purging]
      status: Failed
      message: The bundle could not be generated. ${condition('Error').message}
    - name: discarded
      is: [Replaced, Deleting]
      status: Terminating
      reason: ${word}
      message: Longhorn is removing the bundle
    - {name: generating, status: Progressing, message: "The bundle is ${status.?progress.orValue(0)}% generated"}
