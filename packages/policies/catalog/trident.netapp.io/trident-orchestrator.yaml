apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: trident-orchestrator
spec:
  description: An orchestrator is ready once Trident is installed.
  sources:
    - https://github.com/NetAppDocs/trident/blob/HEAD/trident-get-started/kubernetes-deploy-operator.adoc
  match:
    - {group: trident.netapp.io, kind: TridentOrchestrator}
  word: status.?status
  message: ${status.?message}
  rules:
    - name: installed
      is: Installed
      when: "!spec.?uninstall.orValue(false)"
      status: Ready
    # The operator retries after Failed. Error means that another orchestrator is in use.
    - {name: failing, is: [Failed, Error], status: Degraded}
    - name: uninstalled
      is: Uninstalled
      when: spec.?uninstall.orValue(false)
      status: Suspended
      message: Trident is uninstalled, as spec.uninstall asks
    - {name: installing, status: Progressing, reason: "${word}"}
