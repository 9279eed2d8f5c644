apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: generated
    object: {apiVersion: sloth.slok.dev/v1, kind: PrometheusServiceLevel, status: {promOpRulesGenerated: true}}
    expect: {status: Ready, rule: generated}
  - name: refused
    object:
      apiVersion: sloth.slok.dev/v1
      kind: PrometheusServiceLevel
      status: {promOpRulesGenerated: false, processedSLOs: 1}
    expect: {status: Degraded, rule: refused}
  - name: new
    object: {apiVersion: sloth.slok.dev/v1, kind: PrometheusServiceLevel, status: {}}
    expect: {status: Progressing, rule: generating}
