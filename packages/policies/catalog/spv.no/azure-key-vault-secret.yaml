apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: azure-key-vault-secret
spec:
  description: >-
    An AzureKeyVaultSecret is ready once it has been copied to its outputs. One with no output is only read by Pods.
  sources:
    - https://github.com/SparebankenVest/azure-key-vault-to-kubernetes/blob/HEAD/cmd/azure-keyvault-controller/controller/azureKeyVaultSecret.go
  match:
    - {group: spv.no, kind: AzureKeyVaultSecret}
  variables:
    secret: spec.?output.secret.name.orValue('')
    configMap: spec.?output.configMap.name.orValue('')
  rules:
    - name: secret-pending
      when: variables.secret != '' && status.?secretName.orValue('') != variables.secret
      status: Progressing
      message: The Secret ${variables.secret} has not been synced yet
    - name: config-map-pending
      when: variables.configMap != '' && status.?configMapName.orValue('') != variables.configMap
      status: Progressing
      message: The ConfigMap ${variables.configMap} has not been synced yet
    - name: synced
      status: Ready
      message: No output is waiting to be synced
