apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: a branch has been fetched
    object: &git
      apiVersion: source.toolkit.fluxcd.io/v1
      kind: GitRepository
      metadata: {generation: 1}
      spec: {ref: {branch: main}}
      status: &fetched
        observedGeneration: 1
        conditions: [{type: Ready, status: "True", observedGeneration: 1}]
        artifact: {revision: "main@sha1:aaa111"}
    expect: {status: Ready, revision: ["main@sha1:aaa111"]}
  - name: a new tag has yet to be fetched
    object: &retagged {<<: *git, metadata: {generation: 2}, spec: {ref: {tag: v2.0.0}}}
    expect: {status: Progressing, revision: ["main@sha1:aaa111"]}
  - name: a new tag cannot be fetched
    object:
      <<: *retagged
      status: {<<: *fetched, conditions: [{type: Ready, status: "False", reason: GitOperationFailed, observedGeneration: 2}]}
    expect: {status: Degraded, revision: ["main@sha1:aaa111", v2.0.0]}
  - name: the failure came before the new tag
    object:
      <<: *retagged
      status: {<<: *fetched, conditions: [{type: Ready, status: "False", reason: GitOperationFailed, observedGeneration: 1}]}
    expect: {status: Progressing, revision: ["main@sha1:aaa111"]}
  - name: an artifact names the commit that it was built from
    object:
      <<: *git
      kind: OCIRepository
      status:
        <<: *fetched
        artifact: {revision: "stable@sha256:ccc333", metadata: {org.opencontainers.image.revision: "main@sha1:aaa111"}}
    expect: {status: Ready, revision: ["stable@sha256:ccc333", "main@sha1:aaa111"]}
  - name: a bucket is at a digest
    object: {<<: *git, kind: Bucket, spec: {}, status: {<<: *fetched, artifact: {revision: "sha256:ccc333"}}}
    expect: {status: Ready, revision: ["sha256:ccc333"]}
  - name: another controller's artifact
    object: {<<: *git, kind: ExternalArtifact, spec: {}, status: {<<: *fetched, artifact: {revision: build-42}}}
    expect: {status: Ready, revision: [build-42]}
  - name: nothing has been fetched
    object: {<<: *git, status: {observedGeneration: -1}}
    expect: {status: Progressing, revision: []}
