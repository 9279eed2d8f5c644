apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: first set-up
    object:
      apiVersion: flagger.app/v1beta1
      kind: Canary
      status: {phase: Initialized}
    expect: {status: Ready, rule: promoted, reason: Initialized}
  - name: promoted
    object:
      apiVersion: flagger.app/v1beta1
      kind: Canary
      status: {phase: Succeeded, conditions: [{type: Promoted, status: "True", reason: Succeeded, message: promotion finished}]}
    expect: {status: Ready, rule: promoted, message: "promotion finished"}
  - name: analysis failed
    object:
      apiVersion: flagger.app/v1beta1
      kind: Canary
      status: {phase: Failed, conditions: [{type: Promoted, status: "False", reason: Failed, message: too many errors}]}
    expect: {status: Failed, rule: rolled-back, message: "too many errors"}
  - name: a webhook holds the promotion
    object:
      apiVersion: flagger.app/v1beta1
      kind: Canary
      status: {phase: WaitingPromotion}
    expect: {status: Suspended, rule: awaiting-approval}
  - name: suspended
    object:
      apiVersion: flagger.app/v1beta1
      kind: Canary
      spec: {suspend: true}
      status: {phase: Succeeded}
    expect: {status: Suspended, rule: suspended}
  - name: shifting traffic
    object:
      apiVersion: flagger.app/v1beta1
      kind: Canary
      status: {phase: Progressing, conditions: [{type: Promoted, status: "Unknown", reason: Progressing, message: new revision}]}
    expect: {status: Progressing, rule: in-progress, message: "new revision"}
  - name: the primary differs only by what Flagger changes
    object: &canary
      apiVersion: flagger.app/v1beta1
      kind: Canary
      spec: {targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, analysis: {interval: 30s}}
      status: {phase: Succeeded, lastTransitionTime: "2025-12-31T10:00:00Z", trackedConfigs: {configmap/settings: a, secret/keys: b}}
    related:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          replicas: 0
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop, tier: front, kustomize.toolkit.fluxcd.io/name: apps}}
            spec:
              containers: [{image: "web:1", envFrom: [{secretRef: {name: keys}}], env: [{name: DB, value: db-primary}]}]
              volumes: [{name: settings, configMap: {name: settings}}]
              affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}}]}}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web-primary}
        spec:
          replicas: 3
          selector: {matchLabels: {app: shop-primary}}
          template:
            metadata: {labels: {tier: front, app: shop-primary}, annotations: {flagger-id: 0a1b}}
            spec:
              affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web-primary}}}]}}
              containers: [{image: "web:1", envFrom: [{secretRef: {name: keys-primary}}], env: [{name: DB, value: db-primary}]}]
              volumes: [{name: settings, configMap: {name: settings-primary}}]
      - &settings {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {colour: red}}
      - &copy {<<: *settings, metadata: {name: settings-primary}}
    expect: {status: Ready, rule: promoted, warnings: []}
  - name: the target has a new image
    object: *canary
    related:
      - &target
        apiVersion: apps/v1
        kind: Deployment
        metadata: &early
          name: web
          annotations: {deployment.kubernetes.io/revision: "2"}
          managedFields: [{time: "2025-12-31T10:00:00Z", fieldsV1: {"f:spec": {}}}]
        spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{image: "web:2"}]}}}
      - &primary
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web-primary}
        spec: &first {template: {spec: {containers: [{image: "web:1"}]}}}
    expect: {status: Progressing, rule: target-changed, message: "Deployment web has web:2 and the primary has web:1"}
  - name: the target was restarted after the first set-up
    object: {<<: *canary, status: {phase: Initialized}}
    related:
      - {<<: *target, spec: {template: {metadata: {annotations: {restartedAt: now}}, spec: {containers: [{image: "web:1"}]}}}}
      - *primary
    expect: {status: Progressing, rule: target-changed, message: Deployment web has changed}
  - name: the target has lost a field
    object: *canary
    related:
      - {<<: *target, spec: *first}
      - {<<: *primary, spec: {template: {spec: {containers: [{image: "web:1", resources: {limits: {cpu: 1}}}]}}}}
    expect: {status: Progressing, rule: target-changed}
  - name: a variable of the target has lost the suffix that Flagger adds to names
    object: *canary
    related:
      - {<<: *target, spec: {template: {spec: {containers: [{env: [{name: DB, value: db}]}]}}}}
      - {<<: *primary, spec: {template: {spec: {containers: [{env: [{name: DB, value: db-primary}]}]}}}}
    expect: {status: Progressing, rule: target-changed}
  - name: somebody has edited only the primary since
    object: *canary
    related:
      - *target
      - {<<: *primary, metadata: {name: web-primary, managedFields: &later [{time: "2025-12-31T11:00:00Z", fieldsV1: {"f:spec": {}}}]}}
      - &tried
        apiVersion: apps/v1
        kind: ReplicaSet
        metadata: &set
          name: web-2
          creationTimestamp: "2025-12-31T09:55:00Z"
          labels: {app: web}
          annotations: {deployment.kubernetes.io/revision: "2"}
          ownerReferences: [{name: web}]
    expect: {status: Ready, rule: promoted}
  - name: a DaemonSet is stopped by a node selector
    object: &agent {<<: *canary, spec: {targetRef: {kind: DaemonSet, name: web}}}
    related:
      - <<: *target
        kind: DaemonSet
        spec: {template: {spec: {containers: [{image: "web:1"}], nodeSelector: {flagger.app/scale-to-zero: "true"}}}}
      - {<<: *primary, kind: DaemonSet}
    expect: {status: Ready, rule: promoted}
  - name: a Service selects other Pods than its primary
    object: {<<: *canary, spec: {targetRef: {apiVersion: v1, kind: Service, name: web}}}
    related:
      - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: blue}}}
      - {apiVersion: v1, kind: Service, metadata: {name: web-primary}, spec: {selector: {app: green}}}
    expect: {status: Progressing, rule: target-changed}
  - name: a Knative Service's latest revision is the promoted one
    object: &serverless {<<: *canary, spec: {targetRef: {apiVersion: serving.knative.dev/v1, kind: Service, name: web}}}
    related:
      - &knative
        apiVersion: serving.knative.dev/v1
        kind: Service
        metadata: {name: web, annotations: {flagger.app/primary-revision: web-1}}
        status: {latestCreatedRevisionName: web-1}
    expect: {status: Ready, rule: promoted}
  - name: a Knative Service has a newer revision
    object: *serverless
    related: [{<<: *knative, status: {latestCreatedRevisionName: web-2}}]
    expect: {status: Progressing, rule: target-changed}
  - name: a tracked ConfigMap has new data
    object: *canary
    related:
      - &blue {<<: *settings, data: {colour: blue}}
      - *copy
    expect: {status: Progressing, rule: config-changed}

  - name: the run failed for this very template
    object: &failed
      <<: *canary
      status: &failure
        phase: Failed
        lastAppliedSpec: two
        lastPromotedSpec: one
        trackedConfigs: {configmap/settings: a}
        lastTransitionTime: "2025-12-31T10:59:50Z"
        conditions: [{type: Promoted, status: "False", reason: Failed, lastUpdateTime: "2025-12-31T10:00:00Z"}]
    related: [*target, *primary, *tried]
    expect: {status: Failed, rule: rolled-back}
  - name: an edit since the failure has left the template alone
    object: *failed
    related:
      - &edited {<<: *target, metadata: {<<: *early, managedFields: *later}}
      - *primary
      - *tried
    expect: {status: Failed, rule: rolled-back}
  - name: the template is newer than the failure
    object: *failed
    related: &mended
      - *edited
      - *primary
      - {<<: *tried, metadata: {<<: *set, creationTimestamp: "2025-12-31T11:00:00Z"}}
    expect: {status: Progressing, rule: target-changed-since-failure}
  - name: Flagger has just seen the new template, and still says Failed
    object: {<<: *failed, status: {<<: *failure, lastTransitionTime: "2025-12-31T11:00:30Z"}}
    related: *mended
    expect: {status: Progressing, rule: target-changed-since-failure}
  - name: Flagger has looked again, and started no run
    object: &settled {<<: *failed, status: &looked {<<: *failure, lastTransitionTime: "2025-12-31T11:01:00Z"}}
    related: *mended
    expect: {status: Failed, rule: rolled-back}
  - name: the template is from the second of the failure
    object: {<<: *failed, status: {<<: *failure, lastTransitionTime: "2025-12-31T10:00:00Z"}}
    related: [*target, *primary, {<<: *tried, metadata: {<<: *set, creationTimestamp: "2025-12-31T10:00:00Z"}}]
    expect: {status: Progressing, rule: target-changed-since-failure}
  - name: the template has gone back to an old ReplicaSet's since the failure
    object: *failed
    related:
      - *edited
      - *primary
      - <<: *tried
        metadata: {<<: *set, annotations: {deployment.kubernetes.io/revision: "2", deployment.kubernetes.io/revision-history: "1"}}
    expect: {status: Progressing, rule: target-changed-since-failure}
  - name: a DaemonSet was last edited by the rollback
    object: &failedAgent {<<: *agent, status: {phase: Failed, lastTransitionTime: "2025-12-31T10:00:00Z"}}
    related: [{<<: *target, kind: DaemonSet}, {<<: *primary, kind: DaemonSet}]
    expect: {status: Failed, rule: rolled-back}
  - name: a DaemonSet has been edited since the failure
    object: *failedAgent
    related: [{<<: *edited, kind: DaemonSet}, {<<: *primary, kind: DaemonSet}]
    expect: {status: Progressing, rule: target-changed-since-failure}
  - name: a ConfigMap has been edited since the failure
    object: *failed
    related: [{<<: *settings, metadata: {name: settings, managedFields: *later}}]
    expect: {status: Progressing, rule: config-changed-since-failure}
  - name: the target has been put back, and Flagger has yet to look
    object: *failed
    related:
      - &reverted {<<: *edited, spec: *first}
      - *primary
    expect: {status: Progressing, rule: target-changed-since-failure}
  - name: the target has been put back to what was promoted
    object: &putBack {<<: *failed, status: {<<: *looked, lastAppliedSpec: one}}
    related: [*reverted, *primary, *settings, *copy]
    expect: {status: Ready, rule: put-back}
  - name: the template is the promoted one, and the run failed for a ConfigMap
    object: *putBack
    related: [*reverted, *primary, *blue, *copy]
    expect: {status: Failed, rule: rolled-back}
  - name: the template is the promoted one, and the run may have failed for a Secret
    object: {<<: *failed, status: {<<: *looked, lastAppliedSpec: one, trackedConfigs: {secret/keys: b}}}
    related: [*reverted, *primary]
    expect: {status: Failed, rule: rolled-back}
  - name: the promotion itself failed, so the primary has the new template
    object: *settled
    related: [*reverted, *primary]
    expect: {status: Failed, rule: rolled-back}
