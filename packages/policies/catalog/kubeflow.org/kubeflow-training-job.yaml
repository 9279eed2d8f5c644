apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kubeflow-training-job
spec:
  description: A training job is ready once it has succeeded.
  sources:
    - https://github.com/kubeflow/trainer/blob/v1.9.4/pkg/apis/kubeflow.org/v1/common_types.go
    - https://github.com/kubeflow/trainer/blob/HEAD/pkg/apis/trainer/v1alpha1/trainjob_types.go
  match:
    - {group: kubeflow.org, kind: PyTorchJob}
    - {group: kubeflow.org, kind: JAXJob}
    - {group: kubeflow.org, kind: MPIJob}
    - {group: kubeflow.org, kind: MXJob}
    - {group: kubeflow.org, kind: PaddleJob}
    - {group: kubeflow.org, kind: TFJob}
    - {group: kubeflow.org, kind: XGBoostJob}
    - {group: trainer.kubeflow.org, kind: TrainJob}
  rules:
    - name: failed
      when: isTrue('Failed')
      status: Failed
      final: true
    - name: succeeded
      when: isTrue('Succeeded') || isTrue('Complete')
      status: Ready
      final: true
    - name: suspended
      when: spec.?suspend.or(spec.?runPolicy.suspend).orValue(false)
      status: Suspended
      message: The job is suspended
    - name: restarting
      when: isTrue('Restarting')
      status: Degraded
    - name: running
      status: Progressing
      message: The job has not finished
