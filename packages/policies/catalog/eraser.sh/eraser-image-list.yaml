apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: eraser-image-list
spec:
  description: An ImageList is ready once its images have been removed from every node.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/eraser.sh
  match:
    - {group: eraser.sh, kind: ImageList}
  rules:
    - name: failed-nodes
      when: status.?failed.orValue(0) > 0
      status: Degraded
      message: The removal failed on ${status.failed} nodes
    - name: removed
      when: has(status.timestamp)
      status: Ready
      message: The removal has run
    - name: removing
      status: Progressing
      message: The removal has not finished
