apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kubeflow-notebook
spec:
  description: A Notebook is ready once its Pod is.
  sources:
    - https://github.com/kubeflow/kubeflow/blob/v1.9.2/components/notebook-controller/controllers/notebook_controller.go
  match:
    - {group: kubeflow.org, kind: Notebook}
  word: status.?containerState.waiting.reason
  rules:
    - name: stopped
      when: "'kubeflow-resource-stopped' in metadata.?annotations.orValue({})"
      status: Suspended
      message: The notebook is stopped
    - name: cannot-start
      when: word.matches('BackOff|Err|Invalid')
      status: Degraded
      reason: ${word}
      message: ${status.?containerState.waiting.message}
    - name: ready
      when: status.?readyReplicas.orValue(0) > 0 && !isFalse('Ready')
      status: Ready
      message: The notebook is running
    - name: starting
      status: Progressing
      message: ${firstOf(condition('PodScheduled').message, 'Its Pod is not ready yet')}
