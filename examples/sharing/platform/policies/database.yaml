apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: database
spec:
  match:
    - { group: db.example.com, kind: Database }
  rules:
    - name: serving
      when: isTrue('Ready')
      status: Ready
