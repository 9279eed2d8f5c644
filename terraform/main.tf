locals {
  # On Windows, npm's launcher is a .cmd file, which only a shell can run. Node runs the script itself anywhere.
  in_package = try(jsondecode(file("${path.module}/../package.json")).name == "kready", false)
  scripts    = [for script in ["dist/bin.cjs", "packages/cli/dist/bin.cjs"] : "${path.module}/../${script}"]
  installed  = [for script in local.scripts : ["node", script] if local.in_package && fileexists(script)]
  command    = var.command != null ? var.command : try(local.installed[0], ["kready"])
}

resource "terraform_data" "barrier" {
  count = var.enabled && var.mode == "barrier" ? 1 : 0

  triggers_replace = sha256(jsonencode([local.hashed, local.clusters, var.triggers]))

  provisioner "local-exec" {
    interpreter = local.command
    command     = "terraform"
    quiet       = true

    environment = {
      # A sensitive value here would hide kready's progress, which never holds a credential.
      KREADY_QUERY = nonsensitive(sensitive(jsonencode(local.query)))
    }
  }

  lifecycle {
    precondition {
      condition     = local.connected
      error_message = local.unconnected
    }
  }
}

data "external" "report" {
  count = var.enabled && var.mode == "report" ? 1 : 0

  program = concat(local.command, ["terraform", "--stdin"])
  query   = sensitive({ for key, value in local.query : key => value if value != "" })

  lifecycle {
    precondition {
      condition     = local.connected
      error_message = local.unconnected
    }
  }
}
