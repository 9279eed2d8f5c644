apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - { name: orders in mid-upgrade, file: ../orders.yaml, expect: { status: Ready } }
