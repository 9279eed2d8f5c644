apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: spark-connect
spec:
  description: A Spark Connect server is ready once its Pod is.
  sources:
    - https://github.com/kubeflow/spark-operator/blob/HEAD/api/v1alpha1/sparkconnect_types.go
  match:
    - {group: sparkoperator.k8s.io, kind: SparkConnect}
  word: status.?state
  rules:
    - {name: ready, is: Ready, status: Ready, message: The server is ready}
    - {name: server-failed, is: Failed, status: Degraded, message: The server has failed}
    - name: provisioning
      status: Progressing
      message: ${firstOf(condition('ServerPodReady').message, 'Waiting for the server Pod')}
