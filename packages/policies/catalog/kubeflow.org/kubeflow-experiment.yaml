apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kubeflow-experiment
spec:
  description: A Katib experiment is ready once it has succeeded.
  sources:
    - https://github.com/kubeflow/katib/blob/HEAD/pkg/apis/controller/experiments/v1beta1/experiment_types.go
  match:
    - {group: kubeflow.org, kind: Experiment}
  rules:
    - name: failed
      when: isTrue('Failed')
      status: Failed
      final: true
    - name: succeeded
      when: isTrue('Succeeded')
      status: Ready
    - name: running
      status: Progressing
      message: ${status.?trialsSucceeded.orValue(0)} trials have succeeded so far
