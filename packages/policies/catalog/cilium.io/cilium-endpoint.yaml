apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cilium-endpoint
spec:
  description: A CiliumEndpoint is ready once the agent has programmed it.
  sources:
    - https://github.com/cilium/cilium/blob/HEAD/pkg/k8s/apis/cilium.io/v2/types.go
  match:
    - {group: cilium.io, kind: CiliumEndpoint}
  word: status.?state
  rules:
    - {name: invalid, is: invalid, status: Degraded, message: The agent found the endpoint invalid}
    - {name: ready, is: ready, status: Ready, message: The endpoint is ready}
    - {name: programming, status: Progressing, message: "The endpoint is ${status.?state.orValue('not reported yet')}"}
