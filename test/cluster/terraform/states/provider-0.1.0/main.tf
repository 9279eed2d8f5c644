resource "kready_wait" "gate" {
  gate     = "cluster"
  only     = ["api"]
  set      = { minNodes = 2, workerNodes = ["a", "b"] }
  timeout  = "10m"
  triggers = { revision = 3, large = 12345678901234567890, share = 0.1, absent = null }

  cluster {
    config_path = "kubeconfig"
  }
}

resource "kready_wait" "objects" {
  targets    = ["ns/default", "cm/absent"]
  for        = "create"
  no_wait    = true
  kubeconfig = "kubeconfig"
}

resource "kready_wait" "off" {
  enabled = false
}
