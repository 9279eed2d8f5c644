apiVersion: v1
kind: Secret
metadata: {name: login}
stringData: {password: {{ .Values.password | quote }} }
---
apiVersion: v1
kind: ConfigMap
metadata: {name: {{ .Values.settings | default "settings" }} }
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: {{ .Values.type | default "ClusterIP" }}, ports: [{port: 80}]}
{{- if .Values.migrate }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  annotations: {helm.sh/hook: pre-upgrade}
spec:
  backoffLimit: 0
  template:
    metadata: {labels: {migration: {{ .Values.migrate }} }}
    spec: {restartPolicy: Never, containers: [{name: migrate, image: "shop/migrate:1"}]}
{{- end }}
