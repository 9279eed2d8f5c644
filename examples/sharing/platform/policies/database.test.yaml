apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: a database that serves
    object:
      apiVersion: db.example.com/v1
      kind: Database
      status: { conditions: [{ type: Ready, status: "True" }] }
    expect: { status: Ready }
