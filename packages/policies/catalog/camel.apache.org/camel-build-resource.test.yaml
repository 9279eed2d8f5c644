apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: a platform is ready
    object: {apiVersion: camel.apache.org/v1, kind: IntegrationPlatform, status: {phase: Ready}}
    expect: {status: Ready, rule: ready}
  - name: a build has succeeded
    object: {apiVersion: camel.apache.org/v1, kind: Build, status: {phase: Succeeded}}
    expect: {status: Ready, rule: ready}
  - name: a build will be retried
    object: {apiVersion: camel.apache.org/v1, kind: Build, status: {phase: Failed, error: timed out}}
    expect: {status: Degraded, rule: failing, message: timed out}
  - name: a build has no attempts left
    object: {apiVersion: camel.apache.org/v1, kind: Build, status: {phase: Error, failure: {reason: timed out}}}
    expect: {status: Failed, rule: build-given-up, message: timed out}
  - name: a platform lacks a registry
    object: {apiVersion: camel.apache.org/v1, kind: IntegrationPlatform, status: {phase: Error, conditions: [{type: RegistryAvailable, status: "False", message: no registry}]}}
    expect: {status: Degraded, rule: failing, message: no registry}
  - name: a kit is being built
    object: {apiVersion: camel.apache.org/v1, kind: IntegrationKit, status: {phase: Build Running}}
    expect: {status: Progressing, rule: preparing, reason: BuildRunning}
  - name: a platform duplicates another
    object: {apiVersion: camel.apache.org/v1, kind: IntegrationPlatform, status: {phase: Duplicate}}
    expect: {status: Degraded, rule: failing, message: Duplicate}
  - name: an interrupted build is not tried again
    object: {apiVersion: camel.apache.org/v1, kind: Build, status: {phase: Interrupted, error: its Pod was deleted}}
    expect: {status: Failed, rule: build-given-up}
