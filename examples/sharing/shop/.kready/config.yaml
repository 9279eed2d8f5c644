apiVersion: kready/v1
kind: Config
spec:
  sources:
    - { name: platform, git: ../platform, ref: main, path: policies }
  requirePolicy: ["*.example.com"]
  defaults: { timeout: 15m }
