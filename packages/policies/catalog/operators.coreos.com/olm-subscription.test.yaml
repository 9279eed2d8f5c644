apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: installed and running
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: ops}, status: {state: AtLatestKnown, installedCSV: db.v2}}
    related: [{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {name: db.v2, namespace: ops}, status: {phase: Succeeded}}]
    expect: {status: Ready, rule: installed}
  - name: installed but not running yet
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: ops}, status: {state: AtLatestKnown, installedCSV: db.v2}}
    related: [{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {name: db.v2, namespace: ops}, status: {phase: Installing}}]
    expect: {status: Progressing, rule: operator-starting}
  - name: installed but failing
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: ops}, status: {state: AtLatestKnown, installedCSV: db.v2}}
    related: [{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {name: db.v2, namespace: ops}, status: {phase: Failed}}]
    expect: {status: Degraded, rule: operator-degraded}
  - name: its finished plan was pruned
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, status: {state: AtLatestKnown, installedCSV: db.v2, conditions: [{type: InstallPlanMissing, status: "True"}]}}
    expect: {status: Ready, rule: installed}
  - name: its pending plan was deleted
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, status: {state: UpgradePending, conditions: [{type: InstallPlanMissing, status: "True"}]}}
    expect: {status: Degraded, rule: install-plan-missing}
  - name: an upgrade awaits approval
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, status: {state: UpgradePending, installedCSV: db.v2, currentCSV: db.v3, conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]}}
    expect: {status: Ready, rule: upgrade-awaits-approval, message: db.v3}
  - name: the first install awaits approval
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, status: {state: UpgradePending, currentCSV: db.v2, conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]}}
    expect: {status: Progressing, rule: installing, message: RequiresApproval}
  - name: an automatic upgrade
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, status: {state: UpgradePending, installedCSV: db.v2, currentCSV: db.v3, conditions: [{type: InstallPlanPending, status: "True", reason: Installing}]}}
    expect: {status: Progressing, rule: installing}
  - name: the plan failed
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, status: {conditions: [{type: InstallPlanFailed, status: "True", message: CRD refused}]}}
    expect: {status: Degraded, rule: install-failed, message: CRD refused}
  - name: no such package
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, status: {conditions: [{type: CatalogSourcesUnhealthy, status: "False"}, {type: ResolutionFailed, status: "True", message: no such package}]}}
    expect: {status: Degraded, rule: unresolved, message: no such package}
  - name: an upgrade was found
    object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, status: {state: UpgradeAvailable, installedCSV: db.v2}}
    expect: {status: Progressing, rule: resolving}
  - name: a newer version is known, and not installed yet
    object:
      apiVersion: operators.coreos.com/v1alpha1
      kind: Subscription
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {state: AtLatestKnown, installedCSV: op.v1, currentCSV: op.v2}
    expect: {status: Progressing, rule: upgrading}
  - name: installed from a deprecated channel
    object:
      apiVersion: operators.coreos.com/v1alpha1
      kind: Subscription
      status: {state: AtLatestKnown, installedCSV: op.v1, conditions: [{type: ChannelDeprecated, status: "True"}]}
    expect: {status: Ready, warnings: [deprecated, not-checked]}
  - name: its catalog is still starting
    object:
      apiVersion: operators.coreos.com/v1alpha1
      kind: Subscription
      spec: {source: index, sourceNamespace: olm}
      status: {conditions: [{type: ResolutionFailed, status: "True", reason: ErrorPreventedResolution}]}
    related:
      - apiVersion: operators.coreos.com/v1alpha1
        kind: CatalogSource
        metadata: {name: index, namespace: olm}
        status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}
    expect: {status: Progressing, rule: catalog-starting, message: cannot connect}
