apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: olm-subscription
spec:
  description: A Subscription is ready once its operator is installed and running, and no automatic upgrade is under way.
  sources:
    - https://github.com/operator-framework/api/blob/HEAD/pkg/operators/v1alpha1/subscription_types.go
  match:
    - {group: operators.coreos.com, kind: Subscription}
  variables:
    installed: status.?installedCSV.orValue('')
    state: status.?state.orValue('')
  related:
    operator: {group: operators.coreos.com, kind: ClusterServiceVersion, name: "${variables.installed}", required: cluster}
    catalog: {group: operators.coreos.com, kind: CatalogSource, namespace: "${spec.?sourceNamespace}", name: "${spec.?source}", optional: true}
  rules:
    - name: install-failed
      when: isTrue('InstallPlanFailed') || isTrue('BundleUnpackFailed') || variables.state == 'UpgradeFailed'
      status: Degraded
    # OLM tries to resolve at once, and fails until the catalog's Pod serves.
    - name: catalog-starting
      when: (isTrue('CatalogSourcesUnhealthy') || isTrue('ResolutionFailed')) && countOf(related.catalog, 'Progressing') > 0
      status: Progressing
      message: ${worstOf(related.catalog)}
    - name: unresolved
      when: isTrue('CatalogSourcesUnhealthy') || isTrue('ResolutionFailed')
      status: Degraded
    # Finished install plans are pruned, so a missing one matters only while there is something to install.
    - name: install-plan-missing
      when: isTrue('InstallPlanMissing') && (variables.installed == '' || variables.state != 'AtLatestKnown')
      status: Degraded
    # installedCSV is set as soon as the ClusterServiceVersion exists, before the operator runs.
    - name: operator-degraded
      when: variables.installed != '' && related.operator.exists(csv, statusOf(csv) in ['Degraded', 'Failed'])
      status: Degraded
      message: The operator ${variables.installed} is not healthy
    - name: operator-starting
      when: variables.installed != '' && !related.operator.exists(csv, statusOf(csv) == 'Ready')
      status: Progressing
      message: Waiting for the operator ${variables.installed}
    - name: upgrade-awaits-approval
      when: variables.installed != '' && isTrue('InstallPlanPending') && condition('InstallPlanPending').reason == 'RequiresApproval'
      status: Ready
      message: ${variables.installed} is installed; the upgrade to ${status.?currentCSV} awaits manual approval
    - name: installing
      when: isTrue('InstallPlanPending')
      status: Progressing
      message: The install plan for ${status.?currentCSV} is pending (${condition('InstallPlanPending').reason})
    - name: upgrading
      when: variables.installed != '' && !(status.?currentCSV.orValue('') in ['', variables.installed])
      status: Progressing
      message: Upgrading from ${variables.installed} to ${status.currentCSV}
    - name: installed
      when: variables.installed != '' && variables.state == 'AtLatestKnown'
      status: Ready
      message: ${variables.installed} is installed
    - name: resolving
      status: Progressing
      reason: ${variables.state}
      message: Waiting for OLM to install ${status.?currentCSV.orValue('the operator')}
  warnings:
    - name: deprecated
      when: "['Deprecated', 'PackageDeprecated', 'ChannelDeprecated', 'BundleDeprecated'].exists(name, isTrue(name))"
    - name: upgrade-not-approved
      when: >-
        variables.installed != '' && isTrue('InstallPlanPending')
        && condition('InstallPlanPending').reason == 'RequiresApproval'
      message: The upgrade to ${status.?currentCSV} awaits manual approval
