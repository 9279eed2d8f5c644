apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: open
    object: {apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, status: {state: Open}}
    expect: {status: Ready, rule: open}
  - name: closed
    object: {apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, status: {state: Closed}}
    expect: {status: Suspended, rule: closed}
  - name: new
    object: {apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, status: {}}
    expect: {status: Progressing, rule: opening}
