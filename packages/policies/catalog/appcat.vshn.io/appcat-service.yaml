apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: appcat-service
spec:
  description: >-
    The services of VSHN's catalogue are Crossplane claims and composites, to which Crossplane adds its own conditions.
  sources:
    - https://github.com/vshn/appcat/tree/HEAD/apis/vshn/v1
    - https://github.com/vshn/appcat/tree/HEAD/apis/exoscale/v1
  match:
    - {group: vshn.appcat.vshn.io, kind: "*"}
    - {group: exoscale.appcat.vshn.io, kind: "*"}
    - {group: appcat.vshn.io, kind: ObjectBucket}
    - {group: appcat.vshn.io, kind: XObjectBucket}
  extends: crossplane-resource
