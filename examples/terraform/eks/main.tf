# EKS: wait for the API, add nodes, wait for the rest.

terraform {
  required_providers {
    kready = { source = "terraform.local/kready/kready" }
    aws    = { source = "hashicorp/aws", version = "~> 6.0" }
  }
}

variable "subnet_ids" {
  description = "Subnets in at least two availability zones."
  type        = list(string)
}

variable "node_count" {
  type    = number
  default = 2
}

resource "aws_iam_role" "this" {
  for_each = { cluster = "eks.amazonaws.com", node = "ec2.amazonaws.com" }

  name_prefix = "example-${each.key}-"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = each.value } }]
  })
}

resource "aws_iam_role_policy_attachment" "this" {
  for_each = {
    AmazonEKSClusterPolicy             = "cluster"
    AmazonEKSWorkerNodePolicy          = "node"
    AmazonEKS_CNI_Policy               = "node"
    AmazonEC2ContainerRegistryReadOnly = "node"
  }

  role       = aws_iam_role.this[each.value].name
  policy_arn = "arn:aws:iam::aws:policy/${each.key}"
}

resource "aws_eks_cluster" "this" {
  depends_on = [aws_iam_role_policy_attachment.this]

  name     = "example"
  role_arn = aws_iam_role.this["cluster"].arn

  vpc_config {
    subnet_ids = var.subnet_ids
  }
}

# In place of `until curl -k $ENDPOINT/healthz`. It verifies the certificate, and only a 2xx passes.
resource "kready_wait" "api" {
  url     = "${aws_eks_cluster.this.endpoint}/healthz"
  timeout = "10m"

  cluster {
    cluster_ca_certificate = aws_eks_cluster.this.certificate_authority[0].data
  }
}

resource "aws_eks_node_group" "this" {
  depends_on = [kready_wait.api]

  cluster_name  = aws_eks_cluster.this.name
  node_role_arn = aws_iam_role.this["node"].arn
  subnet_ids    = var.subnet_ids

  scaling_config {
    min_size     = var.node_count
    desired_size = var.node_count
    max_size     = var.node_count
  }
}

# A token lasts 15 minutes, so it is made after the slow steps.
data "aws_eks_cluster_auth" "this" {
  depends_on = [aws_eks_node_group.this]

  name = aws_eks_cluster.this.name
}

# Whatever needs a working cluster depends on this. A new token does not make it wait again.
resource "kready_wait" "cluster" {
  gate    = "cluster"
  set     = { minNodes = var.node_count, controlPlane = "off" }
  timeout = "10m"

  cluster {
    host                   = aws_eks_cluster.this.endpoint
    cluster_ca_certificate = aws_eks_cluster.this.certificate_authority[0].data
    token                  = data.aws_eks_cluster_auth.this.token
  }
}
