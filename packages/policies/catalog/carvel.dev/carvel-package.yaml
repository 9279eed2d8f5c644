apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: carvel-package
spec:
  description: A package and its metadata only describe what can be installed.
  sources:
    - https://github.com/carvel-dev/kapp-controller/blob/HEAD/pkg/apiserver/apis/datapackaging/v1alpha1/types.go
  match:
    - {group: data.packaging.carvel.dev, kind: Package}
    - {group: data.packaging.carvel.dev, kind: PackageMetadata}
  extends: configuration
