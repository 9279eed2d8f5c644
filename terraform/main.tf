locals {
  # On Windows, npm's launcher is a .cmd file, which only a shell can run. Node runs the script itself anywhere.
  in_package = try(jsondecode(file("${path.module}/../package.json")).name == "kready", false)
  scripts    = [for script in ["dist/bin.cjs", "packages/cli/dist/bin.cjs"] : "${path.module}/../${script}"]
  installed  = [for script in local.scripts : ["node", script] if local.in_package && fileexists(script)]
  command    = var.command != null ? var.command : try(local.installed[0], ["kready"])

  # A sensitive value in a provisioner would hide kready's progress, which never holds a credential.
  text = nonsensitive(sensitive(jsonencode(local.query)))

  # Linux allows 128 KiB for one variable, so a longer query is compressed and spread over several.
  longest_variable = 120000
  compressed       = base64gzip(local.text)
  parts = [
    for start in range(0, length(local.compressed), local.longest_variable) :
    substr(local.compressed, start, local.longest_variable)
  ]
}

# A barrier's hash takes these in as they first were. So a new timeout replaces nothing, and the hashes in states from
# before this resource still hold.
resource "terraform_data" "first_timing" {
  count = var.enabled && var.mode == "barrier" ? 1 : 0

  input = { for key in ["timeout", "stable_for", "degraded_for", "fail_fast"] : key => local.tuning[key] }

  lifecycle {
    ignore_changes = [input]
  }
}

resource "terraform_data" "barrier" {
  count = var.enabled && var.mode == "barrier" ? 1 : 0

  triggers_replace = sha256(jsonencode([merge(local.hashed, terraform_data.first_timing[0].input), local.clusters, var.triggers]))

  provisioner "local-exec" {
    interpreter = local.command
    command     = "terraform"
    quiet       = true

    environment = length(base64encode(local.text)) <= local.longest_variable ? { KREADY_QUERY = local.text } : merge(
      { KREADY_QUERY = "parts:${length(local.parts)}" },
      { for index, part in local.parts : "KREADY_QUERY_${index}" => part },
    )
  }

  lifecycle {
    precondition {
      condition     = anytrue(values(local.given))
      error_message = local.aimless
    }

    precondition {
      condition     = local.connected
      error_message = local.unconnected
    }
  }
}

data "external" "report" {
  count = var.enabled && var.mode == "report" ? 1 : 0

  # Only kready knows which of a gate's params are secret.
  program = concat(
    local.command,
    ["terraform", "--stdin"],
    local.inputs.no_wait ? [] : ["--always-answer"],
    nonsensitive(sensitive(length(local.params) > 0 && length(local.exposed) == 0)) ? ["--stored"] : [],
  )
  query = sensitive(length(local.exposed) > 0 ? local.nowhere : { for key, value in local.query : key => value if value != "" })

  lifecycle {
    precondition {
      condition     = length(local.exposed) == 0
      error_message = local.exposing
    }

    precondition {
      condition     = anytrue(values(local.given))
      error_message = local.aimless
    }

    precondition {
      condition     = local.connected
      error_message = local.unconnected
    }

    # A failed condition stops a plan, but not a destroy. A failed program would stop both.
    postcondition {
      condition     = !contains(keys(self.result), "reason")
      error_message = lookup(self.result, "reason", "The wait did not pass.")
    }
  }
}
