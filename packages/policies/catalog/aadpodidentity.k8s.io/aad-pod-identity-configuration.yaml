apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: aad-pod-identity-configuration
spec:
  description: Identities, their bindings and their exceptions are read when a Pod starts.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/aadpodidentity.k8s.io
  match:
    - {group: aadpodidentity.k8s.io, kind: AzureIdentity}
    - {group: aadpodidentity.k8s.io, kind: AzureIdentityBinding}
    - {group: aadpodidentity.k8s.io, kind: AzurePodIdentityException}
  extends: configuration
