apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: crunchy-postgres-upgrade
spec:
  description: A PGUpgrade is ready once the data has been upgraded.
  sources:
    - https://github.com/CrunchyData/postgres-operator/blob/HEAD/internal/controller/pgupgrade/pgupgrade_controller.go
  match:
    - {group: postgres-operator.crunchydata.com, kind: PGUpgrade}
  rules:
    - name: succeeded
      when: isTrue('Succeeded')
      status: Ready
      final: true
    - name: failed
      when: isFalse('Succeeded')
      status: Failed
      final: true
    - name: upgrading
      status: Progressing
      reason: ${condition('Progressing').reason}
      message: ${firstOf(condition('Progressing').message, 'The upgrade has not finished')}
