apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: subscribed
    object: {apiVersion: metal3.io/v1alpha1, kind: BMCEventSubscription, status: {subscriptionID: '1'}}
    expect: {status: Ready, rule: subscribed}
  - name: an error
    object: {apiVersion: metal3.io/v1alpha1, kind: BMCEventSubscription, status: {error: no such host}}
    expect: {status: Degraded, rule: error}
  - name: new
    object: {apiVersion: metal3.io/v1alpha1, kind: BMCEventSubscription, status: {}}
    expect: {status: Progressing, rule: subscribing}
