apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: pod-spec
spec:
  description: A part of `pod` and of the workloads. It says in which containers a fault can hide behind a Ready.
  sources:
    - https://github.com/kubernetes/website/blob/HEAD/content/en/docs/concepts/configuration/liveness-readiness-startup-probes.md
  extends: kubernetes-object
  variables:
    podSpec: spec.?template.spec.orValue(spec)
    # The containers that are meant to stay up.
    servers: >-
      variables.podSpec.?containers.orValue([])
      + variables.podSpec.?initContainers.orValue([]).filter(c, c.?restartPolicy.orValue('') == 'Always')
    # Kubernetes calls a container with no probe ready the moment that it starts.
    unprobed: variables.servers.filter(c, !has(c.readinessProbe) && !has(c.startupProbe))
    # What each container's probes ask for, its liveness probe first. An answer on a port shows that the port is open.
    questions: >-
      variables.servers.filter(c, has(c.livenessProbe)).map(c, {
        'container': c,
        'probes': ['livenessProbe', 'readinessProbe', 'startupProbe'].filter(key, key in c).map(key, c[key]).map(p,
          cel.bind(port, p.?httpGet.or(p.?tcpSocket).or(p.?grpc).?port.orValue(0), {
            'port': c.?ports.orValue([]).filter(each, each.?name.orValue('') == port).first().?containerPort.orValue(port),
            'asks': p.?httpGet.optMap(get, [get.?scheme.orValue('HTTP'), get.?path.orValue('/'), get.?httpHeaders.orValue([])])
              .or(p.?exec.command).or(p.?grpc.optMap(call, [call.?service.orValue('')])).orValue([])}))})
    # Nothing has shown that the liveness probe of these can succeed, and it kills them if it cannot.
    unproved: >-
      variables.questions.filter(q, !q.probes.slice(1, size(q.probes)).exists(other,
        other.port == q.probes[0].port && q.probes[0].asks in [[], other.asks])).map(q, q.container)
    verifies: asked.?verify.orValue(false)
    # The counts in a workload's status may then include Pods that are about to crash or be killed.
    mayHideFaults: variables.verifies || size(variables.unprobed) > 0 || size(variables.unproved) > 0
