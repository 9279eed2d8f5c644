apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: running
    object: {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, status: {phase: Running}}
    expect: {status: Ready, rule: scheduled}
  - name: partly scheduled
    object: {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, status: {phase: Unknown}}
    expect: {status: Degraded, rule: split}
  - name: queued
    object: {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, status: {phase: Inqueue}}
    expect: {status: Progressing, rule: queued}
  - name: the scheduler says why it waits
    object: {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, status: {phase: Pending, conditions: [{type: Unschedulable, status: "True", reason: NotEnoughResources, message: 2 tasks do not fit}]}}
    expect: {status: Progressing, reason: NotEnoughResources, message: 2 tasks do not fit}
