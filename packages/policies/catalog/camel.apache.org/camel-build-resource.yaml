apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: camel-build-resource
spec:
  description: A Camel K platform, kit or build is ready once its phase says so.
  sources:
    - https://github.com/apache/camel-k/blob/HEAD/pkg/apis/camel/v1/integrationkit_types.go
    - https://github.com/apache/camel-k/blob/HEAD/pkg/apis/camel/v1/integrationplatform_types.go
    - https://github.com/apache/camel-k/blob/HEAD/pkg/controller/build/recovery.go
  match:
    - {group: camel.apache.org, kind: Build}
    - {group: camel.apache.org, kind: IntegrationKit}
    - {group: camel.apache.org, kind: IntegrationPlatform}
  word: status.?phase
  variables:
    detail: >-
      status.?error.or(status.?failure.reason)
      .or(status.?conditions.orValue([]).filter(c, isFalse(c.type)).first().?message).orValue('The phase is ' + word)
  message: ${variables.detail}
  rules:
    - {name: ready, is: [Ready, Succeeded], status: Ready, message: "The phase is ${word}"}
    # A build in the phase Failed is tried again, and goes to Error after the last attempt.
    - name: build-given-up
      when: kind == 'Build' && word in ['Error', 'Interrupted']
      status: Failed
    - {name: failing, is: [Error, Failed, Interrupted, Duplicate], status: Degraded}
    - name: preparing
      status: Progressing
      reason: ${word.replace(' ', '')}
      message: The phase is ${status.?phase.orValue('not reported yet')}
