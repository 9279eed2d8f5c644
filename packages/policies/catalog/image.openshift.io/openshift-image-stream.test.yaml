apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: an empty stream for builds to push to
    object: {apiVersion: image.openshift.io/v1, kind: ImageStream, spec: {}}
    expect: {status: Ready, rule: imported}
  - name: imported
    object:
      apiVersion: image.openshift.io/v1
      kind: ImageStream
      spec: {tags: [{name: v1, generation: 2, from: {kind: DockerImage}}]}
      status: {tags: [{tag: v1, items: [{generation: 2}]}]}
    expect: {status: Ready, rule: imported}
  - name: the tag was pointed elsewhere
    object:
      apiVersion: image.openshift.io/v1
      kind: ImageStream
      spec: {tags: [{name: v1, generation: 3, from: {kind: DockerImage}}]}
      status: {tags: [{tag: v1, items: [{generation: 2}]}]}
    expect: {status: Progressing, rule: importing}
  - name: no such image
    object:
      apiVersion: image.openshift.io/v1
      kind: ImageStream
      status:
        tags:
          - tag: v1
            items: null
            conditions: [{type: ImportSuccess, status: "False", reason: NotFound, message: not found}]
    expect: {status: Degraded, rule: import-failed, message: not found}
