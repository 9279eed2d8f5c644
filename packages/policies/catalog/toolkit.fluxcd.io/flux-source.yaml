apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: flux-source
spec:
  description: A Flux source is ready once it has stored an artifact for its current spec.
  sources:
    - https://github.com/fluxcd/source-controller/blob/HEAD/api/v1/gitrepository_types.go
    - https://github.com/fluxcd/source-controller/blob/HEAD/api/v1/ocirepository_types.go
    - https://github.com/fluxcd/source-controller/blob/HEAD/api/v1/bucket_types.go
  # A HelmRepository is left out: its revision is the digest of an index, which no deploy knows.
  match:
    - {group: source.toolkit.fluxcd.io, kind: GitRepository}
    - {group: source.toolkit.fluxcd.io, kind: OCIRepository}
    - {group: source.toolkit.fluxcd.io, kind: Bucket}
    - {group: source.toolkit.fluxcd.io, kind: ExternalArtifact}
  extends: flux-resource
  variables:
    # A range of versions outranks a tag.
    pinned: firstOf(spec.?ref.commit, spec.?ref.digest, spec.?ref.name, spec.?ref.semver, spec.?ref.tag)
  # An OCI artifact may name the commit that it was built from. A fetch that fails records no revision.
  revision: >-
    [status.?artifact.revision.orValue(''), status.?artifact.metadata[?'org.opencontainers.image.revision'].orValue(''),
      isFalse('Ready') && variables.readyIsCurrent ? variables.pinned : '']
