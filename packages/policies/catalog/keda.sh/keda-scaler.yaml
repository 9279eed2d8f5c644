apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: keda-scaler
spec:
  description: A ScaledObject or ScaledJob is ready once KEDA can scale on all its triggers, whether or not any is active.
  sources:
    - https://github.com/kedacore/keda/blob/HEAD/apis/keda/v1alpha1/condition_types.go
    - https://github.com/kedacore/keda/blob/HEAD/pkg/scaling/executor/scale_scaledobjects.go
    - https://github.com/kedacore/keda/blob/HEAD/controllers/keda/scaledobject_controller.go
  match:
    - {group: keda.sh, kind: ScaledObject}
    - {group: keda.sh, kind: ScaledJob}
  extends: ready-or-degraded
  variables:
    annotations: metadata.?annotations.orValue({})
    # KEDA takes any value for true but these.
    pauses: >-
      ['paused', 'paused-scale-in', 'paused-scale-out'].filter(name,
      !(variables.annotations[?'autoscaling.keda.sh/' + name].orValue('false').lowerAscii() in ['false', 'f', '0']))
    whollyPaused: "'paused' in variables.pauses || 'autoscaling.keda.sh/paused-replicas' in variables.annotations"
    # A pause in one direction sets Paused too, and leaves the autoscaler running.
    pausedOneWay: size(variables.pauses) > 0 && !variables.whollyPaused
    failing: >-
      status.?health.orValue({}).filter(name, status.health[name].?status.orValue('') == 'Failing')
  # It scales a workload, which starts without it.
  prerequisite: false
  rules:
    - name: paused
      when: "!isFalse('Ready') && (isTrue('Paused') && !variables.pausedOneWay || variables.whollyPaused)"
      status: Suspended
    - name: some-triggers-failing
      when: condition('Ready').status == 'Unknown' && condition('Ready').reason == 'PartialTriggerError'
      status: Degraded
    - name: fallback
      when: "!isFalse('Ready') && isTrue('Fallback')"
      status: Degraded
    # Ready stays True while the autoscaler cannot read its metrics. Scaling to zero leaves HPAActive True.
    - name: autoscaler-inactive
      when: "!isFalse('Ready') && isFalse('HPAActive')"
      status: Degraded
  warnings:
    - name: paused-one-way
      when: variables.pausedOneWay
      message: The annotation autoscaling.keda.sh/${variables.pauses[0]} is set
    - name: trigger-failing
      when: size(variables.failing) > 0
      message: The metric ${variables.failing.join(', ')} cannot be read
