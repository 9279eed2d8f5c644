# Follows everything in the cluster that it runs in, and serves metrics at kready.kready.svc:9464.
apiVersion: v1
kind: Namespace
metadata:
  name: kready
  labels: {pod-security.kubernetes.io/enforce: restricted}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: kready, namespace: kready}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: kready}
rules:
  # The core group is spelled out, so as to leave out Secrets, ConfigMaps and logs.
  - apiGroups: [""]
    resources:
      - endpoints
      - namespaces
      - nodes
      - persistentvolumeclaims
      - persistentvolumes
      - pods
      - replicationcontrollers
      - resourcequotas
      - serviceaccounts
      - services
    verbs: [get, list, watch]
  # Add the groups of your add-ons, such as cert-manager.io. A kind that is left out is reported as an error.
  - apiGroups:
      - admissionregistration.k8s.io
      - apiextensions.k8s.io
      - apiregistration.k8s.io
      - apps
      - autoscaling
      - batch
      - certificates.k8s.io
      - discovery.k8s.io
      - flowcontrol.apiserver.k8s.io
      - networking.k8s.io
      - policy
      - resource.k8s.io
      - storage.k8s.io
    resources: ["*"]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: kready}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: kready}
subjects: [{kind: ServiceAccount, name: kready, namespace: kready}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kready, namespace: kready}
spec:
  selector:
    matchLabels: {app: kready}
  template:
    metadata:
      labels: {app: kready}
    spec:
      serviceAccountName: kready
      securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: kready
          image: images.example.com/kready # built from the Containerfile beside this file
          args: [watch, --all-namespaces, --output=ndjson, "--listen=0.0.0.0:9464"]
          ports: [{name: metrics, containerPort: 9464}]
          readinessProbe: {httpGet: {path: /healthz, port: metrics}, timeoutSeconds: 5}
          livenessProbe: {httpGet: {path: /healthz, port: metrics}, timeoutSeconds: 5, failureThreshold: 6}
          resources:
            requests: {cpu: 50m, memory: 256Mi}
            limits: {memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata: {name: kready, namespace: kready}
spec:
  selector: {app: kready}
  ports: [{name: metrics, port: 9464, targetPort: metrics}]
---
# The server has no authentication, and its report holds names and messages from every namespace.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: only-prometheus, namespace: kready}
spec:
  podSelector:
    matchLabels: {app: kready}
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring}
      ports: [{port: metrics}]
