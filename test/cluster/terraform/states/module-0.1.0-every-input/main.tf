variable "only" {
  type    = list(string)
  default = ["api"]
}

# No wait could have all of these, so `command` runs something else.
module "gate" {
  source  = "MODULE"
  command = ["node", "-e", "0"]

  gate               = "cluster"
  only               = var.only
  skip               = ["dns"]
  set                = { minNodes = 2, workerNodes = ["a", "b"] }
  values             = ["values.yaml"]
  allow_exec         = true
  url                = "http://127.0.0.1:1"
  tcp                = ["127.0.0.1:1"]
  targets            = ["deploy/web"]
  files              = ["web.yaml"]
  kustomize          = "base"
  helm_release       = "shop"
  namespace          = "shop"
  all_namespaces     = false
  exclude_namespaces = ["kube-*"]
  selector           = "app=web"
  field_selector     = "metadata.name=web"
  all                = false
  policies           = ["policies"]
  policies_raw       = ["kind: HealthPolicy"]
  policy_folder      = false
  for                = "create"
  accept             = ["Suspended"]
  min                = 2
  allow_empty        = true
  ignore             = ["job"]
  strict             = true
  ignore_warnings    = ["NoPods"]
  no_wait            = true
  triggers           = { revision = 3 }

  timeout      = "10m"
  settle       = "1s"
  stable_for   = "1s"
  degraded_for = "1m"
  fail_fast    = false
  logs         = true
  log_lines    = 3

  kubeconfig             = "kubeconfig"
  kubeconfig_raw         = "{clusters: [a], contexts: [b], users: [c]}"
  context                = "test"
  host                   = "127.0.0.1:1"
  cluster_ca_certificate = "An authority"
  token                  = "A token"
  client_certificate     = "A certificate"
  client_key             = "A key"
  insecure               = false
  tls_server_name        = "cluster.example"
  talosconfig            = "talosconfig"
  talosconfig_raw        = "{context: a, contexts: {a: {ca: x, key: y}}}"
}
