apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: gateway-api-attachment
spec:
  description: For routes and policies, which get a set of conditions from each parent or ancestor that they attach to.
  sources:
    - https://github.com/kubernetes-sigs/gateway-api/blob/HEAD/apis/v1/shared_types.go
  variables:
    # The API's word for "not yet" is Pending, but controllers add reasons of their own.
    notYet: "'^$|Pending|Waiting|Progress|Programming'"
    entries: status.?parents.or(status.?ancestors).orValue([])
    faults: >-
      variables.entries.map(entry, {'name': entry.?parentRef.name.or(entry.?ancestorRef.name).orValue('A parent'), 'conditions':
      ['Accepted', 'ResolvedRefs', 'Programmed'].map(t, condition(entry, t))
      .filter(c, c.status == 'False' && !c.reason.matches(c.type == 'Programmed' ? variables.notYet : '^Pending$'))
      + ['PartiallyInvalid'].filter(t, isTrue(entry, t)).map(t, condition(entry, t))})
      .filter(fault, size(fault.conditions) > 0)
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
  rules:
    - name: refused
      when: size(variables.faults) > 0
      status: Degraded
      reason: ${variables.faults[0].conditions[0].reason}
      # Traefik leaves the message of Accepted empty, and may give the cause under ResolvedRefs.
      message: >-
        ${variables.faults[0].name}: ${variables.faults[0].conditions.map(c,
          c.message != '' ? c.message : c.type + ' is ' + c.status + (c.reason != '' ? ' (' + c.reason + ')' : '')).join('; ')}
    - name: programming
      when: >-
        variables.entries.exists(entry, isTrue(entry, 'Accepted')
        && ['ResolvedRefs', 'Programmed'].exists(t, condition(entry, t).present && !isTrue(entry, t)))
      status: Progressing
    - name: accepted
      when: variables.entries.exists(entry, isTrue(entry, 'Accepted'))
      status: Ready
    - name: unattached
      status: Progressing
      reason: Pending
      message: No controller has accepted the ${kind} yet
  warnings:
    # These conditions are Envoy Gateway's. The first is also false for a mirror that has no endpoints.
    - name: no-backends
      when: variables.entries.exists(entry, isFalse(entry, 'BackendsAvailable'))
    - name: overridden
      when: variables.entries.exists(entry, isTrue(entry, 'Overridden') || isTrue(entry, 'RouteRulesOverlap'))
    - name: warned
      when: variables.entries.exists(entry, isTrue(entry, 'Warning'))
      reason: ControllerWarning
