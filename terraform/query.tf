locals {
  params = { for name, value in var.set : "set.${name}" => value }
  inputs = merge(local.params, local.subject, local.tuning, local.connection, {
    no_wait = coalesce(var.no_wait, var.mode == "report")
  })

  # The protocol has only strings, so a list travels as JSON, and what is unset as "".
  query = { for key, value in local.inputs : key => value == null ? "" : try(tostring(value), jsonencode(value)) }

  # Stored hashes take these in even where they are null. To add or remove one would replace every barrier.
  always_hashed = [
    "no_wait", "gate", "values", "only", "skip", "allow_exec", "url", "tcp", "targets", "files", "namespace",
    "all_namespaces", "selector", "field_selector", "all", "policies", "for", "accept", "min", "allow_empty", "ignore",
    "kubeconfig", "context", "host", "cluster_ca_certificate", "insecure", "tls_server_name", "talosconfig",
  ]

  # Any other subject counts only once it is set, so a new input leaves the barriers in a state alone.
  hashed = merge(
    local.params,
    { for key, value in local.subject : key => value if value != null },
    { for key in local.always_hashed : key => local.inputs[key] },
  )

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

  # A Service's address needs the cluster. The pattern finds one in a string, or in a list as JSON.
  services = can(regex("(?i)(^|[\",\\n]|\\\\n)\\s*((svc|services?)/|https?://svc/[^/?#]*:)", "${local.query.url},${local.query.tcp}"))

  aimless = "Say what to wait for: gate, targets, files, kustomize, helm_release, url, tcp, namespace or selector."

  # A connection that came out empty must not turn into whatever cluster this machine knows.
  connected = anytrue(concat(
    [var.use_environment, !local.given.objects && !local.services && (local.given.addresses || !local.given.scope)],
    [for key in ["kubeconfig", "kubeconfig_raw", "context", "host", "talosconfig", "talosconfig_raw"] : trimspace(local.query[key]) != ""],
  ))
  unconnected = "Say which cluster: kubeconfig, kubeconfig_raw and host are all unset or empty. For this machine's own, set use_environment = true."

  # Terraform stores a data source's arguments. Which credentials are given is no secret.
  given_credentials = [for key in local.credentials : key if nonsensitive(sensitive(local.query[key] != ""))]

  # A URL's user, or a param that is named as a credential. In a list, which is JSON, an & is escaped.
  credential_in_url = "(?i)(https?://[^\\s/?#\"]+|://[^\\s/?#\"]*:[^\\s/?#\"]*)@|https?://[^\\s?\"]*\\?([^\\s\"]*(&|\\\\u0026))?([\\w.-]*(token|secret|passw(or)?d|signature|api[_-]?key)|key|sig)=[^\\s&\"]"
  in_urls = [
    for key in concat(["url", "host"], nonsensitive(sensitive(keys(local.params)))) : "credential in a URL in ${key}"
    if nonsensitive(sensitive(can(regex(local.credential_in_url, local.query[key]))))
  ]

  exposed  = nonsensitive(sensitive(concat(local.given_credentials, local.in_urls)))
  exposing = "A report's inputs are stored in the state in plain text, so it takes no ${join(" and no ", local.exposed)}. Give the path of a file in kubeconfig, talosconfig or values, or use the provider's kready_health with the credentials in the provider's block. Neither stores a credential."

  # A refresh and a destroy go on past a failed precondition. They get a query that names no server, and is never ready.
  nowhere = { targets = "namespace/default", kubeconfig_raw = "clusters: []", no_wait = "true" }
}
