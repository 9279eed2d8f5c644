apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openshift-image-stream
spec:
  description: An ImageStream is ready once each tag that names an outside image has been imported.
  sources:
    - https://github.com/openshift/api/blob/HEAD/image/v1/types.go
  match:
    - {group: image.openshift.io, kind: ImageStream}
  variables:
    imported: >-
      spec.?tags.orValue([]).filter(tag, tag.?from.kind.orValue('') == 'DockerImage' && !tag.?reference.orValue(false))
    refused: status.?tags.orValue([]).filter(tag, isFalse(tag, 'ImportSuccess'))
    awaited: >-
      variables.imported.filter(wanted, !status.?tags.orValue([])
      .exists(tag, tag.?tag.orValue('') == wanted.?name.orValue('')
      && tag.?items[?0].generation.orValue(-1) >= wanted.?generation.orValue(0)))
  rules:
    - name: import-failed
      when: size(variables.refused) > 0
      status: Degraded
      reason: ImportFailed
      message: "The tag ${variables.refused[0].tag} cannot be imported: ${condition(variables.refused[0], 'ImportSuccess').message}"
    - name: importing
      when: size(variables.awaited) > 0
      status: Progressing
      message: The tag ${variables.awaited[0].name} has not been imported yet
    - name: imported
      status: Ready
      message: No tag is waiting to be imported
