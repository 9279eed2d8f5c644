apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: olm-cluster-service-version
spec:
  description: A ClusterServiceVersion is ready once OLM has installed the operator and its deployments are available.
  sources:
    - https://github.com/operator-framework/api/blob/HEAD/pkg/operators/v1alpha1/clusterserviceversion_types.go
    - https://github.com/operator-framework/operator-lifecycle-manager/blob/HEAD/pkg/controller/operators/olm/operator.go
  testedWith: [Operator Lifecycle Manager 0.44.0]
  match:
    - {group: operators.coreos.com, kind: ClusterServiceVersion}
  word: status.?phase
  message: ${status.?message}
  variables:
    declared: spec.?install.spec.deployments.orValue([])
    unmet: status.?requirementStatus.orValue([]).filter(each, each.?status.orValue('') != 'Present')
    # There is no observedGeneration, but the Deployments repeat the images. Admission may have changed their registry.
    behind: >-
      related.deployments.filter(live, variables.declared.exists(each, each.name == live.metadata.name
        && each.?spec.template.spec.containers.orValue([]).exists(wanted, !live.?spec.template.spec.containers.orValue([])
          .exists(found, found.?image.orValue('').find('[^/]*$').startsWith(wanted.image.find('[^/]*$'))))))
  related:
    deployments: {group: apps, kind: Deployment, name: "${variables.declared.map(each, each.name)}", optional: true, passOn: true}
  rules:
    - name: given-up
      is: Failed
      when: status.?reason.orValue('') == 'InvalidInstallStrategy'
      status: Failed
      reason: ${status.reason}
    # For every other reason OLM goes back to Pending and tries again; for InstallComponentFailedNoRetry, once RBAC changes.
    - {name: failing, is: Failed, status: Degraded, reason: "${status.?reason}"}
    - {name: replaced, is: Deleting, status: Terminating, reason: "${status.?reason}"}
    - name: edit-not-seen
      is: Succeeded
      when: size(variables.behind) > 0
      status: Progressing
      reason: Stale
      message: Deployment ${variables.behind[0].metadata.name} does not have the images of the spec yet
    - name: operator-failing
      is: [Installing, Succeeded]
      when: countOf(related.deployments, 'Degraded') + countOf(related.deployments, 'Failed') > 0
      status: Degraded
      message: ${worstOf(related.deployments)}
    - name: rolling-out
      is: Succeeded
      when: countOf(related.deployments, 'Progressing') > 0
      status: Progressing
      message: ${worstOf(related.deployments)}
    # An install plan makes what is required just after the ClusterServiceVersion. If nothing does, OLM waits for ever.
    - name: requirements-not-met
      description: Something that the operator requires is not there yet. The message names it.
      is: Pending
      when: status.?reason.orValue('') == 'RequirementsNotMet'
      status: Progressing
      stuckAfter: 2m
      reason: RequirementsNotMet
      message: "${status.?message}: ${variables.unmet.map(each, each.kind + ' ' + each.name).join(', ')}"
    - {name: succeeded, is: Succeeded, status: Ready, reason: "${status.?reason}"}
    - name: installing
      status: Progressing
      reason: ${status.?reason}
      message: ${status.?message.orValue('Waiting for OLM to install the operator')}
