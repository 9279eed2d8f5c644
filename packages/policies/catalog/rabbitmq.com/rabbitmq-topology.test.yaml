apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: declared
    object: {apiVersion: rabbitmq.com/v1beta1, kind: Queue, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: ready}
  - name: refused
    object:
      apiVersion: rabbitmq.com/v1beta1
      kind: Federation
      status: {conditions: [{type: Ready, status: "False", reason: FailedCreateOrUpdate, message: No such vhost}]}
    expect: {status: Degraded, rule: not-ready, message: No such vhost}
  - name: not yet seen
    object: {apiVersion: rabbitmq.com/v1beta1, kind: Vhost}
    expect: {status: Progressing, rule: not-ready-yet}
  - name: a change that the broker refuses
    object:
      apiVersion: rabbitmq.com/v1beta1
      kind: Queue
      metadata: {generation: 2}
      status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", message: Arguments differ}]}
    expect: {status: Degraded, rule: not-ready, message: Arguments differ}
  - name: a change not yet seen
    object:
      apiVersion: rabbitmq.com/v1beta1
      kind: Queue
      metadata: {generation: 2}
      status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Progressing, reason: Stale}
