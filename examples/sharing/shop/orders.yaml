apiVersion: db.example.com/v1
kind: Database
metadata: { name: orders }
status:
  upgradingTo: "17"
  conditions: [{ type: Ready, status: "True" }]
