apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: manifest-fields
spec:
  description: Says which differences between a manifest and the cluster show that it has not been applied, for every kind.
  sources:
    - https://github.com/kubernetes/website/blob/HEAD/content/en/docs/reference/using-api/server-side-apply.md
    - https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/apis/core/v1/defaults.go
  extends: kubernetes-object
  variables:
    isBuiltIn: "!apiVersion.contains('.') || apiVersion.contains('.k8s.io/')"
    isOnAutopilot: metadata.?annotations[?'autopilot.gke.io/resource-adjustment'].hasValue()
    inNotes: r'(^|\.)metadata\.(labels|annotations)(\.|$)'
    notesOfTools: >-
      r'^((kubectl|deployment)\.kubernetes\.io/|deprecated\.|meta\.helm\.sh/|app\.kubernetes\.io/(managed-by|instance)$)'
    # For these, false, 0 or empty is not the default, so the server keeps it.
    keptWhenEmpty: >-
      ['allowPrivilegeEscalation', 'automountServiceAccountToken', 'enableServiceLinks', 'hostUsers', 'runAsUser',
        'runAsGroup', 'fsGroup', 'ttlSecondsAfterFinished', 'replicas', 'emptyDir']
    inFreeText: r'^(data|binaryData)\.|\.(args|command)\[\d+\]$|\.env\[.*\]\.value$'
    # Elsewhere 1.10 may be a version, which 1.1 is not.
    inAmounts: r'(?i)\.(resources|requests|limits|hard|capacity|overhead|target|divisor)(\.|$)|(cpu|memory|storage|size)[^.]*$'
    registry: r'^(localhost|[^/]*[.:][^/]*)/'
    digestAlone: r'(^|/)[^/:]*@'
  manifest:
    rewritten:
      # What the tools that apply a manifest put into it.
      - item.path.matches(variables.inNotes) && (!has(item.declared) || item.key.matches(variables.notesOfTools))
      - "!has(item.declared) && item.key in ['protocol', 'targetPort']"
      - item.key == 'caBundle'
      # The server leaves out most that is empty, and what a Service's type has no use for.
      - >-
        !has(item.live) && item.declared in [false, 0, '', [], {}]
        && !(item.key in variables.keptWhenEmpty) && !item.path.startsWith('data.')
      - >-
        !has(item.live) && kind == 'Service'
        && item.path.matches(r'^spec\.(sessionAffinityConfig|(in|ex)ternalTrafficPolicy|allocateLoadBalancer|ipFamil)')
      # It fills in what is left to it.
      - has(item.live) && item.declared == '' && !item.path.matches(variables.inFreeText)
      - item.declared == 0 && item.path.matches(r'(?i)port$|Probe\.(period|timeout|success|failure)')
      # What it has assigned stays when it is left out, as by a chart that copies it back only where `lookup` works.
      - "!has(item.declared) && kind == 'PersistentVolumeClaim' && item.key in ['volumeName', 'storageClassName']"
      - >-
        !has(item.declared) && kind == 'Service' && item.live != 'None'
        && item.key in ['clusterIP', 'clusterIPs', 'nodePort', 'healthCheckNodePort']
      # It has its own spelling of durations and quantities, and rounds those up to a thousandth.
      - "!item.path.matches(variables.inFreeText) && duration(item.declared) == duration(item.live)"
      - >-
        !item.path.matches(variables.inFreeText) && item.path.matches(variables.inAmounts)
        && cel.bind(added, quantity(string(item.live)).sub(quantity(string(item.declared))),
          added.sign() >= 0 && added.isLessThan(quantity('1m')))
      # Admission moves an image to another registry, adds its digest, adds tolerations, and on Autopilot sets resources.
      - >-
        item.key == 'image' && cel.bind(image, item.declared.substring(size(item.declared.find(variables.registry))),
          ['@', ':latest@'].exists(end, ('/' + item.live + '@').contains('/' + image + end)))
      - item.key == 'image' && item.declared.contains('@') && item.live.endsWith(item.declared.find('@.*'))
      - >-
        item.key == 'tolerations' && size(item.declared) > 0
        && item.declared.all(each, item.live.exists(other, each.all(key, other[?key] == each[?key])))
      - variables.isOnAutopilot && item.path.matches(r'\.resources(\.|$)')
    rewritable:
      - item.path.matches(variables.inNotes)
      - item.path.matches(r'\.(resources|imagePullPolicy|securityContext|tolerations|nodeSelector|affinity)\b')
      - item.key in ['priorityClassName', 'runtimeClassName', 'storageClassName']
      # A digest may have taken the place of the tag.
      - item.key == 'image' && item.live.matches(variables.digestAlone)
    volatile:
      - item.path.matches(variables.inNotes) && (!has(item.declared) || item.key.matches(variables.notesOfTools))
      # A chart makes these afresh each time that it is rendered.
      - item.path.matches(variables.inNotes) && item.key.matches(r'(?i)checksum|hash|sha\d|roll|random|timestamp')
      - item.key == 'caBundle'
      # A placeholder is filled in on the way to the cluster.
      - item.declared.contains('${') && !item.live.contains('${')
    decisive:
      - >-
        item.key == 'image' && type(item.declared) == string
        && (item.declared.contains('@') || !item.live.matches(variables.digestAlone)
          || !item.declared.contains(item.live.find(variables.digestAlone).replace('@', '')))
    verbatim:
      - variables.isBuiltIn && item.path.matches(variables.inFreeText)
      - variables.isBuiltIn && item.path.matches(r'\.(matchLabels|nodeSelector|limits)(\.|$)')
      - >-
        variables.isBuiltIn && item.key in ['args', 'command', 'envFrom', 'lifecycle', 'livenessProbe', 'readinessProbe',
          'startupProbe', 'affinity', 'tolerations', 'emptyDir', 'hostPath', 'matchExpressions', 'tls', 'ingress', 'egress']
      # A bare Pod gets its limits as its requests.
      - variables.isBuiltIn && kind != 'Pod' && item.path.matches(r'\.requests(\.|$)')
      - kind == 'Service' && item.path.startsWith('spec.selector')
