apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: recommending
    object:
      apiVersion: autoscaling.k8s.io/v1
      kind: VerticalPodAutoscaler
      status: {conditions: [{type: RecommendationProvided, status: "True"}]}
    expect: {status: Ready, rule: recommending}
  - name: its target is missing
    object:
      apiVersion: autoscaling.k8s.io/v1
      kind: VerticalPodAutoscaler
      status:
        conditions:
          - {type: ConfigUnsupported, status: "True", message: cannot read targetRef}
          - {type: NoPodsMatched, status: "True"}
    expect: {status: Degraded, rule: unsupported, message: targetRef}
  - name: its target has no Pods
    object:
      apiVersion: autoscaling.k8s.io/v1
      kind: VerticalPodAutoscaler
      status: {conditions: [{type: NoPodsMatched, status: "True"}, {type: RecommendationProvided, status: "False"}]}
    expect: {status: Ready, rule: no-pods}
  - name: no samples yet
    object:
      apiVersion: autoscaling.k8s.io/v1
      kind: VerticalPodAutoscaler
      status: {conditions: [{type: RecommendationProvided, status: "False"}]}
    expect: {status: Ready, rule: awaits-first-metrics}
  - name: new
    object: {apiVersion: autoscaling.k8s.io/v1, kind: VerticalPodAutoscaler}
    expect: {status: Progressing, rule: not-observed}
  - name: its first metrics never come
    object:
      apiVersion: autoscaling.k8s.io/v1
      kind: VerticalPodAutoscaler
      status:
        conditions: [{type: RecommendationProvided, status: "False", lastTransitionTime: "2025-12-31T20:00:00Z"}]
    expect: {status: Degraded, rule: no-metrics}
  - name: a deprecated setting
    object:
      apiVersion: autoscaling.k8s.io/v1
      kind: VerticalPodAutoscaler
      status: {conditions: [{type: RecommendationProvided, status: "True"}, {type: ConfigDeprecated, status: "True"}]}
    expect: {status: Ready, warnings: [deprecated]}
