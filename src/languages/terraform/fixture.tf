terraform {
  required_version = ">= 1.0"
}

provider "aws" {
  region = var.region
}

variable "region" {
  type = string
}

locals {
  prefix = "shop"
}

# Where logs go.
resource "aws_s3_bucket" "logs" {
  bucket = "${local.prefix}-logs"
  lifecycle {
    prevent_destroy = true
  }
}

data "aws_ami" "base" {}

module "network" {
  source = "./network"
}

output "bucket" {
  value = aws_s3_bucket.logs.id
}
