apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: synced and healthy, with a warning
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      status: {sync: {status: Synced}, health: {status: Healthy}, conditions: [{type: OrphanedResourceWarning}]}
    expect: {status: Ready, rule: synced-and-healthy}
  - name: healthy but out of sync
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      status: {sync: {status: OutOfSync}, health: {status: Healthy}}
    expect: {status: Progressing, rule: converging, message: "OutOfSync"}
  - name: the target revision changed
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      spec: {source: {targetRevision: v2}}
      status: {sync: {status: Synced, comparedTo: {source: {targetRevision: v1}}}, health: {status: Healthy}}
    expect: {status: Progressing, rule: not-compared-yet}
  - name: a Helm parameter changed in one of several sources
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      spec: {sources: [{path: a}, {helm: {parameters: [{name: tag, value: b}]}}]}
      status: {sync: {status: Synced, comparedTo: {sources: [{path: a}, {helm: {parameters: [{name: tag, value: a}]}}]}}, health: {status: Healthy}}
    expect: {status: Progressing, rule: not-compared-yet}
  - name: empty values were dropped from the compared source
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      spec: {source: {path: web, directory: {recurse: false}, helm: {values: ""}}}
      status: {sync: {status: Synced, comparedTo: {source: {path: web}}}, health: {status: Healthy}}
    expect: {status: Ready, rule: synced-and-healthy}
  - name: a refresh was requested
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {annotations: {argocd.argoproj.io/refresh: hard}}
      status: {sync: {status: Synced}, health: {status: Healthy}}
    expect: {status: Progressing, rule: not-compared-yet}
  - name: a sync was requested
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      operation: {sync: {}}
      status: {sync: {status: Synced}, health: {status: Healthy}}
    expect: {status: Progressing, rule: syncing}
  - name: a hook is running
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      status: {operationState: {phase: Running, message: waiting for hook}}
    expect: {status: Progressing, rule: syncing, message: "waiting for hook"}
  - name: an invalid spec is never compared
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      spec: {source: {path: web}}
      status: {sync: {status: Unknown, comparedTo: {source: {}}}, conditions: [{type: InvalidSpecError, message: no such project}]}
    expect: {status: Degraded, rule: error, reason: InvalidSpecError, message: "no such project"}
  - name: a hook failed at this revision
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      status: {sync: {status: Synced, revision: b}, health: {status: Healthy}, operationState: {phase: Failed, message: smoke test failed, syncResult: {revision: b}}}
    expect: {status: Degraded, rule: sync-failed, message: "smoke test failed"}
  - name: a failed change was reverted
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      status: {sync: {status: Synced, revision: c}, health: {status: Healthy}, operationState: {phase: Failed, syncResult: {revision: b}}}
    expect: {status: Ready, rule: synced-and-healthy}
  - name: a resource is degraded
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      status: {sync: {status: Synced}, health: {status: Degraded}}
    expect: {status: Degraded, rule: resources-degraded}
  - name: a resource is paused
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      status: {sync: {status: Synced}, health: {status: Suspended}}
    expect: {status: Suspended, rule: resources-suspended}
  - name: a structured Helm value changed
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      spec: {source: {helm: {valuesObject: {replicas: 3}}}}
      status: {sync: {status: Synced, comparedTo: {source: {helm: {valuesObject: {replicas: 2}}}}}, health: {status: Healthy}}
    expect: {status: Progressing, rule: not-compared-yet}
  - name: a structured Helm value was newly set to false
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      spec: {source: {helm: {valuesObject: {metrics: {enabled: false}, replicas: 2}}}}
      status: {sync: {status: Synced, comparedTo: {source: {helm: {valuesObject: {replicas: 2}}}}}, health: {status: Healthy}}
    expect: {status: Progressing, rule: not-compared-yet}
  - name: a Kustomize patch changed
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      spec: {source: {kustomize: {patches: [{path: large.yaml}]}}}
      status: {sync: {status: Synced, comparedTo: {source: {kustomize: {patches: [{path: small.yaml}]}}}}, health: {status: Healthy}}
    expect: {status: Progressing, rule: not-compared-yet}
  - name: a plugin's variable changed
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      spec: {source: {plugin: {env: [{name: TIER, value: gold}]}}}
      status: {sync: {status: Synced, comparedTo: {source: {plugin: {env: [{name: TIER, value: silver}]}}}}, health: {status: Healthy}}
    expect: {status: Progressing, rule: not-compared-yet}
  - name: subdirectories are now included
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      spec: {source: {directory: {recurse: true}, path: web}}
      status: {sync: {status: Synced, comparedTo: {source: {path: web}}}, health: {status: Healthy}}
    expect: {status: Progressing, rule: not-compared-yet}
  - name: null values and nested defaults were dropped from the compared source
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      spec: {source: {helm: {parameters: [{forceString: false, name: tag}], valuesObject: {limits: null, tls: false}}}}
      status: {sync: {status: Synced, comparedTo: {source: {helm: {parameters: [{name: tag}], valuesObject: {tls: false}}}}}, health: {status: Healthy}}
    expect: {status: Ready, rule: synced-and-healthy}
  - name: the destination changed
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      spec: {destination: {namespace: blue}}
      status: {sync: {status: Synced, comparedTo: {destination: {namespace: green}}}, health: {status: Healthy}}
    expect: {status: Progressing, rule: not-compared-yet}
  - name: the server was inferred from the destination's name
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      spec: {destination: {name: edge}}
      status: {sync: {status: Synced, comparedTo: {destination: {name: edge, server: "https://edge.example.com"}}}, health: {status: Healthy}}
    expect: {status: Ready, rule: synced-and-healthy}
  - name: left alone by an annotation
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {annotations: {argocd.argoproj.io/skip-reconcile: "true"}}
      status: {sync: {status: Synced}, health: {status: Healthy}}
    expect: {status: Suspended, rule: skipped}
  - name: a failed sync is tried again
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      status:
        sync: {status: Synced}
        health: {status: Healthy}
        operationState: {phase: Running, retryCount: 2, message: a hook failed}
    expect: {status: Degraded, rule: sync-retrying}
  - name: its source cannot be hydrated
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      status:
        sync: {status: Synced}
        health: {status: Healthy}
        sourceHydrator: {currentOperation: {phase: Failed, message: bad chart}}
    expect: {status: Degraded, rule: hydration-failed}
  - name: its source is being hydrated
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      status:
        sync: {status: Synced}
        health: {status: Healthy}
        sourceHydrator: {currentOperation: {phase: Hydrating}}
    expect: {status: Progressing, rule: hydrating}
  - name: it shares a resource with another
    object:
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      status:
        sync: {status: Synced}
        health: {status: Healthy}
        conditions: [{type: SharedResourceWarning, message: also in billing}]
    expect: {status: Ready, warnings: [resource-warning]}
  - name: a sync failed at an earlier revision, and the next has yet to start
    object: &superseded
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      spec: {syncPolicy: {automated: {}}}
      status: {sync: {status: OutOfSync, revision: c}, health: {status: Healthy}, operationState: {phase: Failed, syncResult: {revision: b}}}
    expect: {status: Progressing, rule: sync-failed-earlier, message: earlier revision than c}
  - name: a sync failed at an earlier revision, and nothing will start another
    object: {<<: *superseded, spec: {syncPolicy: {automated: {enabled: false}}}}
    expect: {status: Degraded, rule: sync-failed}
  - name: an automated sync failed at this revision
    object: {<<: *superseded, status: {sync: {status: OutOfSync, revision: b}, operationState: {phase: Failed, syncResult: {revision: b}}}}
    expect: {status: Degraded, rule: sync-failed}
  - name: it was hydrated from its current source
    object: &hydrated
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      spec: {sourceHydrator: &hydrator {drySource: {targetRevision: v1, path: web}, syncSource: {targetBranch: prod}}}
      status: {sync: {status: Synced}, health: {status: Healthy}, sourceHydrator: {currentOperation: {phase: Hydrated, sourceHydrator: *hydrator}}}
    expect: {status: Ready}
  - name: it was hydrated from an earlier source
    object: {<<: *hydrated, spec: {sourceHydrator: {<<: *hydrator, drySource: {targetRevision: v2, path: web}}}}
    expect: {status: Progressing, rule: not-hydrated-yet}
  - name: it is at the commit that it is synced to, with or without a sync of its own
    object: &shop
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      status: &atNew
        sync: {status: Synced, revision: &new 2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b}
        health: {status: Healthy}
        history: [{revision: &old 1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a}]
    expect: {status: Ready, revision: [*new]}
  - name: a commit has been seen, and the health is still that of the one before
    object: {<<: *shop, status: &seen {<<: *atNew, sync: {status: OutOfSync, revision: *new}, health: {status: Degraded}}}
    expect: {status: Degraded, revision: [*old]}
  - name: a dry run deploys nothing
    object:
      <<: *shop
      status: {<<: *seen, history: [], operationState: {phase: Succeeded, operation: {sync: {dryRun: true}}, syncResult: {revision: *new}}}
    expect: {status: Degraded, revision: []}
  - name: the commit before is still being retried
    object: {<<: *shop, status: {<<: *seen, operationState: {phase: Running, retryCount: 2, syncResult: {revision: *old}}}}
    expect: {status: Degraded, rule: sync-retrying, revision: [*old]}
  - name: the sync of the new commit failed
    object: {<<: *shop, status: {<<: *seen, operationState: {phase: Failed, syncResult: {revision: *new}}}}
    expect: {status: Degraded, rule: sync-failed, revision: [*new]}
  - name: a sync failed before it had a result
    object: {<<: *shop, status: {<<: *seen, operationState: {phase: Error, operation: {sync: {revision: *new}}}}}
    expect: {status: Degraded, rule: sync-failed, revision: [*new]}
  - name: the error is left from the sync of the commit before
    object: {<<: *shop, status: {<<: *seen, conditions: [{type: SyncError}], operationState: {phase: Failed, syncResult: {revision: *old}}}}
    expect: {status: Degraded, rule: error, revision: [*old]}
  - name: the new commit cannot be compared
    object: {<<: *shop, status: {<<: *seen, conditions: [{type: ComparisonError}]}}
    expect: {status: Degraded, rule: error, revision: [*new]}
  - name: a sync has ended, and the health is from before that
    object:
      <<: *shop
      status: &justSynced
        <<: *atNew
        reconciledAt: "2026-01-01T10:00:00Z"
        operationState: &ended {phase: Succeeded, finishedAt: "2026-01-01T10:00:05Z", syncResult: {revision: *new}}
    expect: {status: Progressing, rule: not-compared-since-sync}
  - name: it has been compared since the sync
    object: {<<: *shop, status: {<<: *justSynced, reconciledAt: "2026-01-01T10:00:05Z"}}
    expect: {status: Ready, revision: [*new]}
  - name: no comparison follows a dry run
    object: {<<: *shop, status: {<<: *justSynced, operationState: {<<: *ended, operation: {sync: {dryRun: true}}}}}
    expect: {status: Ready}
  - name: it follows a tag
    object:
      <<: *shop
      spec: &tagged {source: {targetRevision: v2.0.0}}
      status: {<<: *atNew, sync: {status: Synced, revision: *new, comparedTo: *tagged}}
    expect: {status: Ready, revision: [v2.0.0@2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b]}
  - name: a chart, and values from Git
    object:
      <<: *shop
      spec: &two {sources: [{repoURL: charts.example.com, chart: shop, targetRevision: 1.*}, &head {repoURL: git.example.com/shop, targetRevision: HEAD}]}
      status: {<<: *atNew, sync: {status: Synced, revisions: [1.4.0, *new], comparedTo: *two}}
    expect: {status: Ready, revision: [1.4.0, *new]}
  - name: only one of two sources on the same branch has the new commit
    object:
      <<: *shop
      spec: &twice {sources: [{<<: *head, path: a}, {<<: *head, path: b}]}
      status: {<<: *atNew, sync: {status: Synced, revisions: [*old, *new], comparedTo: *twice}}
    expect: {status: Ready, revision: []}
  - name: it is at the dry commit that its own was hydrated from
    object: {<<: *shop, status: {<<: *atNew, sourceHydrator: {lastSuccessfulOperation: {drySHA: ddd444, hydratedSHA: *new}}}}
    expect: {status: Ready, revision: [*new, ddd444]}
  - name: a dry commit has been hydrated, and not yet synced
    object: {<<: *shop, status: {<<: *atNew, sourceHydrator: {lastSuccessfulOperation: {drySHA: ddd444, hydratedSHA: eee555}}}}
    expect: {status: Ready, revision: [*new]}
  - name: a dry commit could not be hydrated
    object: {<<: *shop, status: {<<: *atNew, sourceHydrator: {currentOperation: {phase: Failed, drySHA: ddd444}}}}
    expect: {status: Degraded, revision: [ddd444]}
