# Prometheus rules. Scrape with the job name kready and `honor_labels: true`, so that `namespace` stays the object's.
groups:
  - name: kready
    rules:
      # Nothing in an unreachable cluster is ready, which is worth one alert and not one for each object.
      - alert: KreadyResourceNotReady
        expr: kready_resource_ready == 0 unless on (instance, context) kready_cluster_reachable == 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }} is not ready"
      - alert: KreadyResourceFailed
        expr: kready_resource_status{status="Failed"} and ignoring (status) kready_resource_ready == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }} has failed"
      - alert: KreadyCheckFailing
        expr: kready_check_ready == 0 unless on (instance, context) kready_cluster_reachable == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The check {{ $labels.check }} does not pass"
      - alert: KreadyClusterUnreachable
        expr: kready_cluster_reachable == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "kready cannot read the cluster {{ $labels.context }}"
      - alert: KreadyDown
        expr: absent(up{job="kready"} == 1)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: kready is not being scraped, so its other alerts cannot fire
