apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: Ready is true
    object: {apiVersion: example.com/v1, kind: Widget, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: plainly-ready}
  - name: Available is true
    object: {apiVersion: example.com/v1, kind: Widget, status: {conditions: [{type: Available, status: "True"}]}}
    expect: {status: Ready, rule: condition-true}
  - name: Ready outranks Available
    object:
      apiVersion: example.com/v1
      kind: Widget
      status:
        conditions:
          - {type: Available, status: "True"}
          - {type: Ready, status: "False", reason: Starting, message: one moment}
    expect: {status: Progressing, rule: condition-not-true, reason: Starting, message: one moment}
  - name: Ready is false with an error
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Ready, status: "False", reason: ReconcileError, message: no such bucket}]}
    expect: {status: Degraded, rule: condition-failing, reason: ReconcileError, message: no such bucket}
  - name: Ready is of an earlier generation
    object:
      apiVersion: example.com/v1
      kind: Widget
      metadata: {generation: 2}
      status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}
    expect: {status: Progressing, rule: condition-stale, reason: Stale}
  - name: a kind with no status subresource is always a generation ahead
    object:
      apiVersion: example.com/v1
      kind: Widget
      metadata: {generation: 2}
      status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}
    kindInfo: {statusSubresource: false, statusInSchema: true}
    expect: {status: Ready, rule: plainly-ready}
  - name: stalled
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Stalled, status: "True", reason: InvalidSpec}]}
    expect: {status: Failed, rule: stalled, reason: InvalidSpec}
  - name: stalled at an earlier generation
    object:
      apiVersion: example.com/v1
      kind: Widget
      metadata: {generation: 2}
      status: {conditions: [{type: Stalled, status: "True", observedGeneration: 1}]}
    expect: {status: Progressing, rule: condition-stale, reason: Stale}
  - name: reconciling while still ready
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Ready, status: "True"}, {type: Reconciling, status: "True", reason: NewSpec}]}
    expect: {status: Progressing, rule: activity-condition, reason: NewSpec}
  - name: Progressing stays true after a rollout
    object:
      apiVersion: example.com/v1
      kind: Widget
      status:
        conditions:
          - {type: Available, status: "True"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable}
    expect: {status: Ready, rule: condition-true}
  - name: ready but degraded
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Ready, status: "True"}, {type: Degraded, status: "True", reason: ReplicaDown}]}
    expect: {status: Degraded, rule: fault-condition, reason: ReplicaDown}
  - name: ready but out of sync
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "False"}]}
    expect: {status: Degraded, rule: fault-condition, message: Synced is False}
  - name: a true Failed is not taken as the last word
    object: {apiVersion: example.com/v1, kind: Widget, status: {conditions: [{type: Failed, status: "True"}]}}
    expect: {status: Degraded, rule: fault-condition}
  - name: a negated fault is no fault
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Ready, status: "True"}, {type: NoErrors, status: "True"}]}
    expect: {status: Ready, rule: ready}
  - name: available, but its rollout has timed out
    object:
      apiVersion: example.com/v1
      kind: Widget
      status:
        conditions:
          - {type: Available, status: "True"}
          - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded}
    expect: {status: Degraded, rule: fault-condition, reason: ProgressDeadlineExceeded}
  - name: a good phase, with a part that is not well
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {phase: Running, conditions: [{type: PodsHealthy, status: "False", reason: PodDown}]}
    expect: {status: Progressing, rule: part-not-ready, reason: PodDown}
  - name: complete, by failing
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Complete, status: "True", reason: Failed}]}
    expect: {status: Degraded, rule: condition-failing, reason: Failed}
  - name: the status is one word
    object: {apiVersion: example.com/v1, kind: Widget, status: Ready}
    expect: {status: Ready, rule: ready-word}
  - name: Ready sums up the parts
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Ready, status: "True"}, {type: BackupReady, status: "False"}]}
    expect: {status: Ready, rule: ready}
  - name: a good word beside an unknown one
    object: {apiVersion: example.com/v1, kind: Widget, status: {health: green, phase: Shuffling}}
    expect: {status: Unknown, rule: no-policy}
  - name: paused
    object:
      apiVersion: example.com/v1
      kind: Widget
      spec: {suspend: true}
      status: {conditions: [{type: Ready, status: "True"}]}
    expect: {status: Suspended, rule: paused}
  - name: a state of ERROR
    object: {apiVersion: example.com/v1, kind: Widget, status: {state: ERROR, message: disk full}}
    expect: {status: Degraded, rule: fault-word, message: "status.state is ERROR: disk full"}
  - name: a busy phase outweighs Ready
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {phase: Upgrading, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Progressing, rule: activity-word}
  - name: a phase of NOT_READY
    object: {apiVersion: example.com/v1, kind: Widget, status: {phase: NOT_READY}}
    expect: {status: Progressing, rule: activity-word}
  - name: a good phase
    object: {apiVersion: example.com/v1, kind: Widget, status: {phase: Running}}
    expect: {status: Ready, rule: ready-word}
  - name: a good phase, short of replicas
    object: {apiVersion: example.com/v1, kind: Widget, spec: {replicas: 3}, status: {phase: Running, readyReplicas: 1}}
    expect: {status: Progressing, rule: replicas-short, message: "1 of 3"}
  - name: a ready field that is true
    object: {apiVersion: example.com/v1, kind: Widget, status: {ready: true}}
    expect: {status: Ready, rule: ready-field-true}
  - name: a ready field that is false
    object: {apiVersion: example.com/v1, kind: Widget, status: {ready: false, phase: Running}}
    expect: {status: Progressing, rule: ready-field-false}
  - name: the kind has no status
    object: {apiVersion: example.com/v1, kind: Widget}
    kindInfo: {statusSubresource: false, statusInSchema: false}
    expect: {status: Ready, rule: no-status-expected}
  - name: the controller has not written a status
    object: {apiVersion: example.com/v1, kind: Widget}
    kindInfo: {statusSubresource: true, statusInSchema: true}
    expect: {status: Progressing, rule: no-status-yet}
  - name: the status is only in the schema
    object: {apiVersion: example.com/v1, kind: Widget}
    kindInfo: {statusSubresource: false, statusInSchema: true}
    expect: {status: Progressing, rule: no-status-yet}
  - name: the schema cannot be read
    object: {apiVersion: example.com/v1, kind: Widget}
    kindInfo: {statusSubresource: false}
    expect: {status: Unknown, rule: no-policy, reason: NoPolicy}
  - name: nothing is known of the kind
    object: {apiVersion: example.com/v1, kind: Widget}
    expect: {status: Unknown, rule: no-policy, reason: NoPolicy, message: kready new}
  - name: an unknown word
    object: {apiVersion: example.com/v1, kind: Widget, status: {phase: Mauve}}
    kindInfo: {statusSubresource: true, statusInSchema: true}
    expect: {status: Unknown, rule: no-policy, reason: NoPolicy}
  - name: fields of unusual types
    object:
      apiVersion: example.com/v1
      kind: Widget
      spec: {replicas: all, paused: never}
      status: {conditions: {a: 1}, state: {b: 2}, ready: "1/2", phase: 3}
    expect: {status: Unknown, rule: no-policy}
  - name: Ready and Synced
    object: {apiVersion: example.com/v1, kind: Widget, status: {conditions: [{type: Ready, status: "True", reason: Serving, message: all is well}, {type: Synced, status: "True", reason: Applied, message: in step}]}}
    expect: {status: Ready, rule: plainly-ready, reason: Serving, message: all is well}
  - name: Ready beside a condition that says nothing against it
    object: {apiVersion: example.com/v1, kind: Widget, status: {conditions: [{type: Ready, status: "True", reason: Serving, message: all is well}, {type: Scheduled, status: "True", reason: Placed}]}}
    expect: {status: Ready, rule: ready, reason: Serving, message: all is well}
  - name: Ready does not outweigh spec.suspend
    object: {apiVersion: example.com/v1, kind: Widget, spec: {suspend: true}, status: {conditions: [{type: Ready, status: "True", reason: Serving, message: all is well}]}}
    expect: {status: Suspended, rule: paused}
  - name: Ready does not outweigh spec.suspended
    object: {apiVersion: example.com/v1, kind: Widget, spec: {suspended: true}, status: {conditions: [{type: Ready, status: "True", reason: Serving, message: all is well}]}}
    expect: {status: Suspended, rule: paused}
  - name: Ready does not outweigh spec.paused
    object: {apiVersion: example.com/v1, kind: Widget, spec: {paused: true}, status: {conditions: [{type: Ready, status: "True", reason: Serving, message: all is well}]}}
    expect: {status: Suspended, rule: paused}
  - name: Ready does not outweigh status.phase
    object: {apiVersion: example.com/v1, kind: Widget, status: {phase: Error, conditions: [{type: Ready, status: "True", reason: Serving, message: all is well}]}}
    expect: {status: Degraded, rule: fault-word}
  - name: Ready does not outweigh status.state
    object: {apiVersion: example.com/v1, kind: Widget, status: {state: Error, conditions: [{type: Ready, status: "True", reason: Serving, message: all is well}]}}
    expect: {status: Degraded, rule: fault-word}
  - name: Ready does not outweigh status.status
    object: {apiVersion: example.com/v1, kind: Widget, status: {status: Error, conditions: [{type: Ready, status: "True", reason: Serving, message: all is well}]}}
    expect: {status: Degraded, rule: fault-word}
  - name: Ready does not outweigh status.health
    object: {apiVersion: example.com/v1, kind: Widget, status: {health: Error, conditions: [{type: Ready, status: "True", reason: Serving, message: all is well}]}}
    expect: {status: Degraded, rule: fault-word}
  - name: Ready does not outweigh status.ready
    object: {apiVersion: example.com/v1, kind: Widget, status: {ready: false, conditions: [{type: Ready, status: "True", reason: Serving, message: all is well}]}}
    expect: {status: Progressing, rule: ready-field-false}
  - name: Ready does not outweigh missing replicas
    object: {apiVersion: example.com/v1, kind: Widget, spec: {replicas: 2}, status: {readyReplicas: 1, conditions: [{type: Ready, status: "True", reason: Serving, message: all is well}]}}
    expect: {status: Progressing, rule: replicas-short}
  - name: ready, beside a false condition whose reason is an error
    object:
      apiVersion: db.cloud.example.org/v1
      kind: Instance
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status:
        conditions:
          - {type: Ready, status: "True", reason: Available}
          - {type: Synced, status: "True", reason: ReconcileSuccess}
          - {type: LastAsyncOperation, status: "False", reason: ApplyFailure}
    expect: {status: Degraded, rule: fault-condition, reason: ApplyFailure}
  - name: a paused Crossplane composite
    object:
      apiVersion: platform.example.org/v1
      kind: Database
      metadata: {name: x, namespace: demo, generation: 1, annotations: {crossplane.io/paused: "true"}}
      spec: {}
      status:
        conditions:
          - {type: Ready, status: "True", reason: Available}
          - {type: Synced, status: "False", reason: ReconcilePaused}
    expect: {status: Suspended, rule: paused}
  - name: available, but its configuration failed
    object:
      apiVersion: example.com/v1
      kind: LinstorCluster
      metadata: {name: main, namespace: shop, generation: 1}
      spec: {}
      status:
        conditions:
          - {type: Applied, status: "True", reason: AsExpected, observedGeneration: 1}
          - {type: Available, status: "True", reason: AsExpected, observedGeneration: 1}
          - {type: Configured, status: "False", reason: Error, message: could not set properties, observedGeneration: 1}
    expect: {status: Degraded, rule: fault-condition, message: could not set properties}
  - name: a true Failing
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Available, status: "True"}, {type: Failing, status: "True", reason: OperatorDown}]}
    expect: {status: Degraded, rule: fault-condition, reason: OperatorDown}
  - name: available, but the new spec was not applied
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Applied, status: "False", reason: Rejected}, {type: Available, status: "True"}]}
    expect: {status: Degraded, rule: fault-condition}
  - name: not applied yet
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Applied, status: "False", reason: Pending}, {type: Available, status: "True"}]}
    expect: {status: Progressing, rule: part-not-ready}
  - name: ready, with the reason Failed
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Ready, status: "True", reason: Failed}]}
    expect: {status: Degraded, rule: condition-failing, reason: Failed}
  - name: reasons and types that only sound like faults
    object:
      apiVersion: example.com/v1
      kind: Widget
      status:
        conditions:
          - {type: Ready, status: "True", reason: FailoverComplete}
          - {type: Degraded, status: "False", reason: ErrorCleared}
          - {type: Blocked, status: "False", reason: NoErrors}
          - {type: FailoverReady, status: "True"}
    expect: {status: Ready, rule: ready}
  - name: ready, but not healthy
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Ready, status: "True"}, {type: Healthy, status: "False", reason: ProbeTimedOut}]}
    expect: {status: Progressing, rule: part-not-ready}
  - name: a part that is switched off
    object:
      apiVersion: example.com/v1
      kind: Widget
      status:
        conditions:
          - {type: Available, status: "True"}
          - {type: MetricsReady, status: "False", reason: Disabled}
          - {type: UpdateAvailable, status: "False"}
    expect: {status: Ready, rule: condition-true}
  - name: about to be disrupted
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Ready, status: "True"}, {type: DisruptionTarget, status: "True", reason: Drift}]}
    expect: {status: Progressing, rule: activity-condition}
  - name: stalled as Rancher's library writes it
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Stalled, status: "True", reason: Stalled, message: the host timed out}]}
    expect: {status: Degraded, rule: stalled-for-now, message: the host timed out}
  - name: paused by an annotation
    object:
      apiVersion: example.com/v1
      kind: Widget
      metadata: {annotations: {example.com/paused: "true"}}
      status: {conditions: [{type: Ready, status: "True"}]}
    expect: {status: Suspended, rule: paused}
  - name: a pause annotation that is off
    object:
      apiVersion: example.com/v1
      kind: Widget
      metadata: {annotations: {example.com/paused: "false"}}
      status: {conditions: [{type: Ready, status: "True"}]}
    expect: {status: Ready, rule: plainly-ready}
  - name: a condition named for the kind
    object: {apiVersion: example.com/v1, kind: Widget, status: {conditions: [{type: WidgetReady, status: "True"}]}}
    expect: {status: Ready, rule: condition-true}
  - name: a false condition named for the kind
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: WidgetReady, status: "False", reason: WidgetCreating}]}
    expect: {status: Progressing, rule: condition-not-true}
  - name: an Ansible run has succeeded
    object:
      apiVersion: example.com/v1
      kind: Widget
      status:
        conditions:
          - {type: Running, status: "True", reason: Successful}
          - {type: Successful, status: "True"}
          - {type: Failure, status: "False"}
    expect: {status: Ready, rule: condition-true}
  - name: accepted
    object: {apiVersion: example.com/v1, kind: Widget, status: {conditions: [{type: Accepted, status: "True"}]}}
    expect: {status: Ready, rule: condition-true}
  - name: refused
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Accepted, status: "False", reason: Conflicted}]}
    expect: {status: Degraded, rule: fault-condition}
  - name: accepted, in a phase that is not known
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {phase: Mauve, conditions: [{type: Accepted, status: "True"}]}
    expect: {status: Unknown, rule: no-policy}
  - name: its last step has succeeded
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: ReconcileSucceeded, status: "True"}]}
    expect: {status: Ready, rule: condition-true}
  - name: only its first step has succeeded
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: ValidationSucceeded, status: "True"}]}
    expect: {status: Unknown, rule: no-policy}
  - name: synced
    object: {apiVersion: example.com/v1, kind: Widget, status: {conditions: [{type: Synced, status: "True"}]}}
    expect: {status: Ready, rule: condition-true}
  - name: synced by Crossplane, which has yet to report Ready
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Synced, status: "True", reason: ReconcileSuccess}]}
    expect: {status: Unknown, rule: no-policy}
  - name: each part is available and none degraded
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: ServerAvailable, status: "True"}, {type: ServerDegraded, status: "False"}]}
    expect: {status: Ready, rule: condition-true}
  - name: one of two parts is available
    object:
      apiVersion: example.com/v1
      kind: Widget
      status:
        conditions:
          - {type: ServerAvailable, status: "True"}
          - {type: ProxyAvailable, status: "False"}
          - {type: ServerDegraded, status: "False"}
    expect: {status: Progressing, rule: part-not-ready}
  - name: a part is rolling out
    object:
      apiVersion: example.com/v1
      kind: Widget
      status:
        conditions:
          - {type: ServerAvailable, status: "True"}
          - {type: ServerProgressing, status: "True"}
          - {type: ServerDegraded, status: "False"}
    expect: {status: Progressing, rule: activity-condition}
  - name: its ancestor has accepted it
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {ancestors: [{ancestorRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
    expect: {status: Ready, rule: accepted}
  - name: one parent refuses it
    object:
      apiVersion: example.com/v1
      kind: Widget
      status:
        parents:
          - {parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}
          - {parentRef: {name: edge}, conditions: [{type: Accepted, status: "False", reason: NotAllowedByListeners}]}
    expect: {status: Degraded, rule: refused, reason: NotAllowedByListeners}
  - name: its parent accepted an earlier generation
    object:
      apiVersion: example.com/v1
      kind: Widget
      metadata: {generation: 2}
      status:
        parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}]
    expect: {status: Progressing, rule: not-accepted-yet}
  - name: one of two parents has answered
    object:
      apiVersion: example.com/v1
      kind: Widget
      spec: {parentRefs: [{name: edge}, {name: inner}]}
      status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
    expect: {status: Progressing, rule: not-accepted-yet}
  - name: programmed, but for one listener
    object:
      apiVersion: example.com/v1
      kind: Widget
      status:
        conditions: [{type: Programmed, status: "True"}]
        listeners: [{name: tls, conditions: [{type: ResolvedRefs, status: "False", reason: InvalidCertificateRef}]}]
    expect: {status: Degraded, rule: refused}
  - name: a state of Valid
    object: {apiVersion: example.com/v1, kind: Widget, status: {state: Valid}}
    expect: {status: Ready, rule: ready-word}
  - name: a phase inside the state
    object: {apiVersion: example.com/v1, kind: Widget, status: {state: {phase: Pending}}}
    expect: {status: Progressing, rule: activity-word, message: status.state.phase is Pending}
  - name: a healthy field that is false
    object: {apiVersion: example.com/v1, kind: Widget, status: {phase: Running, healthy: false}}
    expect: {status: Progressing, rule: ready-field-false, message: status.healthy is false}
  - name: an error beside a good word
    object: {apiVersion: example.com/v1, kind: Widget, status: {phase: Running, error: no such bucket}}
    expect: {status: Degraded, rule: fault-field, message: no such bucket}
  - name: an error beside Ready may be an old one
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {error: no such bucket, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Ready, warnings: [error-reported]}
  - name: a warning beside Ready
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {conditions: [{type: Ready, status: "True"}, {type: Warning, status: "True", reason: UnknownFields}]}
    expect: {status: Ready, warnings: [controller-warning]}
  - name: one of its members has failed
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {members: [{phase: Running}, {phase: Failed}], conditions: [{type: Ready, status: "True"}]}
    expect: {status: Degraded, rule: part-failing}
  - name: one of its members is pending
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {members: [{phase: Pending}], conditions: [{type: Ready, status: "True"}]}
    expect: {status: Progressing, rule: part-pending}
  - name: a failure in its history
    object:
      apiVersion: example.com/v1
      kind: Widget
      status: {history: [{phase: Failed}], conditions: [{type: Ready, status: "True"}]}
    expect: {status: Ready, rule: ready}
  - name: only counts, all full
    object:
      apiVersion: example.com/v1
      kind: Widget
      spec: {replicas: 2}
      status: {observedGeneration: 1, replicas: 2, readyReplicas: 2}
    expect: {status: Ready, rule: replicas-ready}
  - name: available, with replicas to update
    object:
      apiVersion: example.com/v1
      kind: Widget
      spec: {replicas: 2}
      status: {readyReplicas: 2, updatedReplicas: 1, conditions: [{type: Available, status: "True"}]}
    expect: {status: Progressing, rule: replicas-short, message: "1 of 2 replicas are updated"}
  - name: available, with an old replica
    object:
      apiVersion: example.com/v1
      kind: Widget
      spec: {replicas: 2}
      status: {replicas: 3, updatedReplicas: 2, conditions: [{type: Available, status: "True"}]}
    expect: {status: Progressing, rule: old-replicas}
  - name: a status subresource with nothing in its schema
    object: {apiVersion: example.com/v1, kind: Widget}
    kindInfo: {statusSubresource: true, statusInSchema: false}
    expect: {status: Ready, rule: no-status-expected}
  - name: a backup that runs is not done
    object: {apiVersion: example.com/v1, kind: Backup, status: {phase: Running}}
    expect: {status: Progressing, rule: activity-word}
  - name: a backup that is ready to run
    object:
      apiVersion: example.com/v1
      kind: Backup
      status: {conditions: [{type: Ready, status: "True"}, {type: Running, status: "True"}]}
    expect: {status: Progressing, rule: activity-condition}
  - name: a backup that is ready but not complete
    object:
      apiVersion: example.com/v1
      kind: Backup
      status: {conditions: [{type: Ready, status: "True"}, {type: Complete, status: "False"}]}
    expect: {status: Progressing, rule: condition-not-true}
  - name: a backup that is only accepted
    object: {apiVersion: example.com/v1, kind: Backup, status: {conditions: [{type: Accepted, status: "True"}]}}
    expect: {status: Unknown, rule: no-policy}
  - name: a backup that is done
    object:
      apiVersion: example.com/v1
      kind: Backup
      status: {phase: Completed, completionTime: "2025-12-31T23:00:00Z"}
    expect: {status: Ready, rule: ready-word}
  - name: a backup that has failed and may be tried again
    object: {apiVersion: example.com/v1, kind: Backup, status: {phase: Failed}}
    expect: {status: Degraded, rule: fault-word}
  - name: a backup that has ended in a failed phase
    object: {apiVersion: example.com/v1, kind: Backup, status: {phase: Failed, completionTime: "2025-12-31T23:00:00Z"}}
    expect: {status: Failed, rule: task-ended-badly}
  - name: a backup that has ended with a Failed condition
    object:
      apiVersion: example.com/v1
      kind: Backup
      status:
        finishedAt: "2025-12-31T23:00:00Z"
        conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded}]
    expect: {status: Failed, rule: task-failed}
  - name: a schedule of backups runs for good
    object: {apiVersion: example.com/v1, kind: ScheduledBackup, status: {phase: Running}}
    expect: {status: Ready, rule: ready-word}
  - name: a promotion that runs is not done
    object: {apiVersion: example.com/v1, kind: Promotion, status: {phase: Running}}
    expect: {status: Progressing, rule: activity-word}
  - name: a backup that is ready with the reason Failed
    object:
      apiVersion: example.com/v1
      kind: Backup
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status:
        conditions:
          - {type: PreBackupPodReady, status: "False", reason: Failed}
          - {type: Ready, status: "True", reason: Failed}
    expect: {status: Degraded, reason: Failed}
  - name: its status can hold nothing
    object: {apiVersion: example.com/v1, kind: Widget}
    kindInfo: {statusSubresource: true, plural: widgets}
    related:
      - apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: {name: widgets.example.com}
        spec: {versions: [{name: v1, schema: {openAPIV3Schema: {properties: {status: {type: object}}}}}]}
    expect: {status: Ready, rule: status-empty-by-design}
  - name: its status can hold anything
    object: {apiVersion: example.com/v1, kind: Widget}
    kindInfo: {statusSubresource: true, plural: widgets}
    related:
      - apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: {name: widgets.example.com}
        spec: {versions: [{name: v1, schema: {openAPIV3Schema: {properties: {status: {type: object, x-kubernetes-preserve-unknown-fields: true}}}}}]}
    expect: {status: Progressing, rule: no-status-yet}
  - name: more replicas remain than are wanted
    object: {apiVersion: example.com/v1, kind: Cache, spec: {replicas: 1}, status: {replicas: 3, readyReplicas: 3, conditions: [{type: Available, status: "True"}]}}
    expect: {status: Progressing, rule: surplus-replicas, message: 3 replicas remain}
  - name: the replicas are for each shard
    object: {apiVersion: example.com/v1, kind: Cache, spec: {replicas: 1, shards: 3}, status: {replicas: 3, readyReplicas: 3, conditions: [{type: Available, status: "True"}]}}
    expect: {status: Ready}
