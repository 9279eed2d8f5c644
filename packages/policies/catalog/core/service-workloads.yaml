apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: service-workloads
spec:
  description: A part of `service`. For a Service that has no Pods, it finds the workloads that would make some.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/apps/v1/types.go
    - https://github.com/kubernetes/api/blob/HEAD/batch/v1/types.go
  extends: service-pods

  variables:
    commonKinds: "[{'group': 'apps', 'kind': 'Deployment'}, {'group': 'apps', 'kind': 'StatefulSet'}]"
    rarerKinds: >-
      [{'group': 'apps', 'kind': 'DaemonSet'}, {'group': 'apps', 'kind': 'ReplicaSet'},
        {'group': '', 'kind': 'ReplicationController'}, {'group': 'argoproj.io', 'kind': 'Rollout'}]
    makers: "size(variables.staying) > 0 ? [] : related.commonMakers + related.rarerMakers"
    jobs: related.jobs + related.cronJobs
    isOrphan: size(variables.staying) == 0 && size(variables.makers) == 0

  # Each entry is fetched only if those before it have found nothing.
  related:
    commonMakers:
      each: "${size(variables.staying) == 0 ? variables.commonKinds : []}"
      selector: ${variables.templateLabels}
      labelsAt: spec.template.metadata.labels
      optional: true
      causes: false
    # The ReplicaSets of earlier revisions are kept, with their old labels.
    rarerMakers:
      each: "${size(related.commonMakers) == 0 ? variables.rarerKinds : []}"
      selector: ${variables.templateLabels}
      labelsAt: spec.template.metadata.labels
      where: item.kind != 'ReplicaSet' || !has(item.metadata.ownerReferences)
      optional: true
      causes: false
    jobs:
      group: batch
      kind: Job
      selector: "${size(related.commonMakers + related.rarerMakers) == 0 ? variables.templateLabels : {}}"
      labelsAt: spec.template.metadata.labels
      optional: true
      causes: false
    cronJobs:
      group: batch
      kind: CronJob
      selector: "${size(related.commonMakers + related.rarerMakers) == 0 ? variables.templateLabels : {}}"
      labelsAt: spec.jobTemplate.spec.template.metadata.labels
      optional: true
      causes: false
