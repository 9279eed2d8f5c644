apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: object-bucket
spec:
  description: A bucket or its claim is ready once it is bound.
  sources:
    - https://github.com/kube-object-storage/lib-bucket-provisioner/blob/HEAD/pkg/apis/objectbucket.io/v1alpha1/objectbucketclaim_types.go
  match:
    - {group: objectbucket.io, kind: ObjectBucketClaim}
    - {group: objectbucket.io, kind: ObjectBucket}
  # Early provisioners wrote the phase in lower case.
  word: status.?phase.orValue('').lowerAscii()
  rules:
    - {name: bound, is: bound, status: Ready, message: The bucket is bound}
    - {name: unbound, is: [failed, lost, released], status: Degraded, message: "The phase is ${status.phase}"}
    - {name: pending, status: Progressing, message: Waiting for the bucket to be provisioned}
