variable "only" {
  type    = list(string)
  default = ["api"]
}

module "gate" {
  source = "MODULE"

  gate         = "cluster"
  only         = var.only
  set          = { minNodes = 2 }
  timeout      = "10m"
  stable_for   = "1s"
  degraded_for = "1m"
  fail_fast    = false
  triggers     = { revision = 3 }
  kubeconfig   = "kubeconfig"
}

module "objects" {
  source = "MODULE"

  targets    = ["ns/default"]
  kubeconfig = "kubeconfig"
}
