apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: sops-secret
spec:
  description: A SopsSecret is ready once it has been decrypted into its Secrets.
  sources:
    - https://github.com/isindir/sops-secrets-operator/blob/HEAD/internal/controllers/sopssecret_controller.go
  match:
    - {group: isindir.github.com, kind: SopsSecret}
  word: status.?message
  message: ${firstOf(word, 'It has not been decrypted yet')}
  rules:
    - name: suspended
      when: spec.?suspend.orValue(false)
      status: Suspended
      message: Reconciliation is suspended
    - name: healthy
      is: Healthy
      status: Ready
    - name: error
      when: word.lowerAscii().endsWith('error')
      status: Degraded
    - name: decrypting
      status: Progressing
