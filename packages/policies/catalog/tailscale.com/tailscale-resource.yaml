apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: tailscale-resource
spec:
  description: A Tailscale resource is ready once the condition that is named for its kind is true.
  sources:
    - https://github.com/tailscale/tailscale/blob/HEAD/cmd/k8s-operator/proxygroup.go
    - https://github.com/tailscale/tailscale/blob/HEAD/k8s-operator/apis/v1alpha1/types_connector.go
  match:
    - {group: tailscale.com, kind: Connector}
    - {group: tailscale.com, kind: DNSConfig}
    - {group: tailscale.com, kind: PeerRelay}
    - {group: tailscale.com, kind: ProxyClass}
    - {group: tailscale.com, kind: ProxyGroup}
    - {group: tailscale.com, kind: Recorder}
    - {group: tailscale.com, kind: Tailnet}
  message: >-
    ${firstOf(condition(variables.summary).message, variables.summary + ' is ' + condition(variables.summary).status)}
  variables:
    summary: "kind == 'DNSConfig' ? 'NameserverReady' : kind + 'Ready'"
  rules:
    - name: ready
      when: isTrue(variables.summary)
      status: Ready
    - name: faulty
      when: >-
        isFalse(variables.summary)
        && condition(variables.summary).reason.matches('Failed|Invalid|Unavailable|^Multiple')
      status: Degraded
    - name: creating
      status: Progressing
      reason: ${condition(variables.summary).reason}
