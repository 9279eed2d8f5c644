apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: crossplane-package-revision
spec:
  description: A package revision is ready once it is healthy, along with its runtime if it is active and has one.
  sources:
    - https://github.com/crossplane/crossplane/blob/HEAD/apis/pkg/v1/conditions.go
    - https://github.com/crossplane/crossplane/blob/HEAD/internal/controller/pkg/runtime/reconciler.go
  match:
    - {group: pkg.crossplane.io, kind: ProviderRevision}
    - {group: pkg.crossplane.io, kind: ConfigurationRevision}
    - {group: pkg.crossplane.io, kind: FunctionRevision}
  variables:
    # Crossplane 2 split Healthy into RevisionHealthy and RuntimeHealthy.
    needed: >-
      condition('Healthy').present && !condition('RevisionHealthy').present ? ['Healthy'] :
      kind == 'ConfigurationRevision' || spec.?desiredState.orValue('') == 'Inactive' ? ['RevisionHealthy'] :
      ['RevisionHealthy', 'RuntimeHealthy']
    unmet: variables.needed.filter(name, isFalse(name))
    # The runtime is unhealthy all through an ordinary install, with the same reason as for a fault.
    startingMessage: "'is not healthy yet|deployment (is unavailable|has no condition)'"
  rules:
    - name: unverified
      when: isFalse('Verified')
      status: Degraded
    - name: starting
      when: >-
        size(variables.unmet) > 0 && variables.unmet.all(name,
        condition(name).message.matches(variables.startingMessage) && since(name) < duration('5m'))
      skipWithoutTime: true
      status: Progressing
    - name: unhealthy
      when: variables.needed.exists(name, isFalse(name) && condition(name).reason != 'AwaitingSignatureVerification')
      status: Degraded
    - name: healthy
      when: variables.needed.all(name, isTrue(name))
      status: Ready
    - name: installing
      status: Progressing
      message: Waiting for ${variables.needed.filter(name, !isTrue(name)).join(' and ')}
