apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: only injected into Pods
    object: {apiVersion: spv.no/v2beta1, kind: AzureKeyVaultSecret, spec: {}}
    expect: {status: Ready, rule: synced}
  - name: synced
    object:
      apiVersion: spv.no/v2beta1
      kind: AzureKeyVaultSecret
      spec: {output: {secret: {name: db}}}
      status: {secretName: db}
    expect: {status: Ready, rule: synced}
  - name: its Secret was renamed
    object:
      apiVersion: spv.no/v2beta1
      kind: AzureKeyVaultSecret
      spec: {output: {secret: {name: db}}}
      status: {secretName: old}
    expect: {status: Progressing, rule: secret-pending}
  - name: no ConfigMap yet
    object: {apiVersion: spv.no/v2beta1, kind: AzureKeyVaultSecret, spec: {output: {configMap: {name: db}}}}
    expect: {status: Progressing, rule: config-map-pending}
