apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kubeflow-configuration
spec:
  description: >-
    Profiles, Pod defaults and runtimes are ready once they exist. A Profile gets a condition only when it fails.
  sources:
    - https://github.com/kubeflow/kubeflow/blob/v1.9.2/components/profile-controller/controllers/profile_controller.go
  match:
    - {group: kubeflow.org, kind: Profile}
    - {group: kubeflow.org, kind: PodDefault}
    - {group: trainer.kubeflow.org, kind: ClusterTrainingRuntime}
    - {group: trainer.kubeflow.org, kind: TrainingRuntime}
  extends: configuration
  rules:
    # The controller gives this condition no status.
    - name: failed
      when: condition('Failed').present
      status: Degraded
