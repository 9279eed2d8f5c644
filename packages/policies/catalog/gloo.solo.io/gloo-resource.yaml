apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: gloo-resource
spec:
  description: A Gloo Edge resource is ready once every installation that reports on it has accepted it and the proxies built from it.
  sources:
    - https://github.com/solo-io/solo-kit/blob/HEAD/api/v1/status.proto
  match:
    - {group: gateway.solo.io, kind: Gateway}
    - {group: gateway.solo.io, kind: MatchableHttpGateway}
    - {group: gateway.solo.io, kind: MatchableTcpGateway}
    - {group: gateway.solo.io, kind: RouteOption}
    - {group: gateway.solo.io, kind: RouteTable}
    - {group: gateway.solo.io, kind: VirtualHostOption}
    - {group: gateway.solo.io, kind: VirtualService}
    - {group: gloo.solo.io, kind: Proxy}
    - {group: gloo.solo.io, kind: Settings}
    - {group: gloo.solo.io, kind: Upstream}
    - {group: gloo.solo.io, kind: UpstreamGroup}
    - {group: enterprise.gloo.solo.io, kind: AuthConfig}
  variables:
    # One report per installation, keyed by its namespace. Older releases write a single report as the whole status.
    reports: >-
      status.?statuses.hasValue() ? status.statuses.map(name, status.statuses[name])
      : status.?state.hasValue() ? [status] : []
    # The state is a protobuf enum, written by name or by number.
    accepted: "['Accepted', '1']"
    faulty: "['Rejected', '2', 'Warning', '3']"
    # Each report, followed by those on its subresources.
    families: >-
      variables.reports.map(report, [report] +
        report.?subresourceStatuses.orValue({})
        .map(name, report.subresourceStatuses[?name].hasValue(), report.subresourceStatuses[name]))
    faults: >-
      variables.families
        .map(family, family.filter(report, string(report.?state.orValue(0)) in variables.faulty))
        .filter(faults, size(faults) > 0).map(faults, faults[0])
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
  rules:
    # Gloo validates again whenever any resource changes, so a rejection can clear without an edit to this one.
    - name: invalid
      when: size(variables.faults) > 0
      status: Degraded
      reason: "${string(variables.faults[0].state) in ['Warning', '3'] ? 'Warning' : 'Rejected'}"
      message: ${variables.faults.map(fault, fault.?reason.orValue('The configuration is invalid')).join('; ')}
    - name: accepted
      when: >-
        size(variables.families) > 0 &&
        variables.families.all(family, family.all(report, string(report.?state.orValue(0)) in variables.accepted))
      status: Ready
      reason: Accepted
      message: Gloo has accepted the configuration
    - name: pending
      status: Progressing
      reason: Pending
      message: Gloo has not validated the configuration yet
