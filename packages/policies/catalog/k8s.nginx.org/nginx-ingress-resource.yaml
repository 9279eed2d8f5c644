apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: nginx-ingress-resource
spec:
  description: An NGINX Ingress Controller resource is ready once the controller finds it valid.
  sources:
    - https://github.com/nginx/kubernetes-ingress/blob/HEAD/pkg/apis/configuration/v1/types.go
  match:
    - {group: k8s.nginx.org, kind: VirtualServer}
    - {group: k8s.nginx.org, kind: VirtualServerRoute}
    - {group: k8s.nginx.org, kind: TransportServer}
    - {group: k8s.nginx.org, kind: Policy}
  word: status.?state
  message: ${firstOf(status.?message, 'The state is ' + firstOf(word, 'not reported yet'))}
  # It brings traffic to a workload, which starts without it.
  prerequisite: false
  rules:
    - name: valid
      is: Valid
      status: Ready
      reason: ${status.?reason}
    # Warning stands for a missing Secret or Service, or a host that another resource has taken, so requests fail.
    - name: faulty
      is: [Invalid, Warning]
      status: Degraded
      reason: ${status.?reason}
    - name: unanswered
      status: Progressing
