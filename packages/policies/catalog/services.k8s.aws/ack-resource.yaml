apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: ack-resource
spec:
  description: A resource of the AWS Controllers for Kubernetes is ready once AWS is in sync with its spec.
  sources:
    - https://github.com/aws-controllers-k8s/runtime/blob/HEAD/apis/core/v1alpha1/conditions.go
    - https://github.com/aws-controllers-k8s/runtime/blob/HEAD/pkg/runtime/field_export_reconciler.go
  match:
    - {group: "*.services.k8s.aws", kind: "*"}
    - {group: services.k8s.aws, kind: "*"}
  rules:
    # The controller makes no further attempt until the spec changes.
    - name: terminal
      when: isTrue('ACK.Terminal')
      status: Failed
      reason: Terminal
    - name: recoverable
      when: isTrue('ACK.Recoverable')
      status: Degraded
      reason: Recoverable
    - name: unresolved-references
      when: isFalse('ACK.ReferencesResolved')
      status: Degraded
      reason: UnresolvedReferences
      message: ${condition('ACK.ReferencesResolved').message} ${condition('ACK.ReferencesResolved').reason}
    # Older controllers report only ACK.ResourceSynced.
    - name: synced
      when: >-
        cel.bind(reported, ['ACK.ResourceSynced', 'Ready'].filter(name, condition(name).present),
          size(reported) > 0 && reported.all(name, isTrue(name)))
      status: Ready
      reason: Synced
    # An export reports only its errors, so a list without one is its success.
    - name: exported
      when: kind == 'FieldExport' && status.?conditions.hasValue() && !condition('ACK.ResourceSynced').present
      status: Ready
      reason: Exported
      message: The field has been exported
    - name: adopted
      when: kind == 'AdoptedResource' && isTrue('ACK.Adopted')
      status: Ready
    - name: not-adopted
      when: kind == 'AdoptedResource' && isFalse('ACK.Adopted')
      status: Degraded
    - name: selector
      when: kind == 'IAMRoleSelector'
      status: Ready
      message: This kind is only configuration
    - name: syncing
      status: Progressing
      reason: Syncing
      message: ${firstOf(condition('ACK.ResourceSynced').message, 'Waiting for AWS to match the spec')}
  warnings:
    # Such as a change to a field that AWS does not let change.
    - {name: advisory, when: isTrue('ACK.Advisory')}
