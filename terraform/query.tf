locals {
  settings = merge({ for name, value in var.set : "set.${name}" => value }, {
    no_wait = coalesce(var.no_wait, var.mode == "report")

    gate                   = var.gate
    values                 = var.values
    only                   = var.only
    skip                   = var.skip
    allow_exec             = var.allow_exec
    url                    = var.url
    tcp                    = var.tcp
    targets                = var.targets
    files                  = var.files
    namespace              = var.namespace
    all_namespaces         = var.all_namespaces
    selector               = var.selector
    field_selector         = var.field_selector
    all                    = var.all
    policies               = var.policies
    "for"                  = var.for
    accept                 = var.accept
    min                    = var.min
    allow_empty            = var.allow_empty
    ignore                 = var.ignore
    timeout                = var.timeout
    stable_for             = var.stable_for
    degraded_for           = var.degraded_for
    fail_fast              = var.fail_fast
    kubeconfig             = var.kubeconfig
    context                = var.context
    host                   = var.host
    cluster_ca_certificate = var.cluster_ca_certificate
    insecure               = var.insecure
    tls_server_name        = var.tls_server_name
    talosconfig            = var.talosconfig
  })

  # These count towards a barrier's hash only once they are set, so that a state from before them keeps its barriers.
  additions = {
    kustomize          = var.kustomize
    helm_release       = var.helm_release
    exclude_namespaces = var.exclude_namespaces
    policies_raw       = var.policies_raw
    policy_folder      = var.policy_folder
    strict             = var.strict
    ignore_warnings    = var.ignore_warnings
  }

  # These never count towards it.
  manner = {
    settle    = var.settle
    logs      = var.logs
    log_lines = var.log_lines
  }

  hashed = merge(local.settings, { for key, value in local.additions : key => value if value != null })

  credentials = {
    kubeconfig_raw     = var.kubeconfig_raw
    token              = var.token
    client_certificate = var.client_certificate
    client_key         = var.client_key
    talosconfig_raw    = var.talosconfig_raw
  }

  # The protocol has only strings, so a list travels as JSON, and what is unset as "".
  query = {
    for key, value in merge(local.settings, local.additions, local.manner, local.credentials) :
    key => value == null ? "" : try(tostring(value), jsonencode(value))
  }

  # Which clusters the texts name, without the credentials: those may be new in every plan.
  kubeconfig  = try(merge(yamldecode(base64decode(var.kubeconfig_raw))), merge(yamldecode(var.kubeconfig_raw)), {})
  talosconfig = try(merge(yamldecode(base64decode(var.talosconfig_raw))), merge(yamldecode(var.talosconfig_raw)), {})
  clusters = [
    try([local.kubeconfig.clusters, local.kubeconfig.contexts, lookup(local.kubeconfig, "current-context", "")], var.kubeconfig_raw),
    try({ for key, value in local.talosconfig.contexts[local.talosconfig.context] : key => value if !contains(["crt", "key"], key) }, var.talosconfig_raw),
  ]

  given = {
    for what, keys in {
      objects   = ["gate", "targets", "files", "kustomize", "helm_release"]
      addresses = ["url", "tcp"]
      scope     = ["namespace", "all_namespaces", "selector", "field_selector", "all"]
    } : what => anytrue([for key in keys : !contains(["", "[]", "false"], local.query[key])])
  }

  aimless = "Say what to wait for: gate, targets, files, kustomize, helm_release, url, tcp, namespace or selector."

  # A connection that came out empty must not turn into whatever cluster this machine knows.
  connected = anytrue(concat(
    [var.use_environment, !local.given.objects && (local.given.addresses || !local.given.scope)],
    [for key in ["kubeconfig", "kubeconfig_raw", "context", "host", "talosconfig", "talosconfig_raw"] : trimspace(local.query[key]) != ""],
  ))
  unconnected = "Say which cluster: kubeconfig, kubeconfig_raw and host are all unset or empty. For this machine's own, set use_environment = true."
}
