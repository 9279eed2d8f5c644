apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: routing
    object: {apiVersion: logging.banzaicloud.io/v1beta1, kind: LoggingRoute, status: {tenants: [{name: shop}]}}
    expect: {status: Ready, rule: routing}
  - name: a problem
    object: {apiVersion: logging.banzaicloud.io/v1beta1, kind: LoggingRoute, status: {problems: [no target namespaces]}}
    expect: {status: Degraded, rule: problems}
  - name: new
    object: {apiVersion: logging.banzaicloud.io/v1beta1, kind: LoggingRoute, status: {}}
    expect: {status: Progressing, rule: no-tenants}
