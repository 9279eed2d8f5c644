import { type Diagnostic, mistake, suggest, withoutCredentials } from "@kready/basics";
import { errorsOf as Config } from "../../generated/validate-config.js";
import { errorsOf as HealthGate } from "../../generated/validate-health-gate.js";
import { errorsOf as HealthPolicy } from "../../generated/validate-health-policy.js";
import { errorsOf as HealthPolicyTest } from "../../generated/validate-health-policy-test.js";
import type { YamlDocument } from "./read-yaml.ts";
import type { SchemaError } from "./schema-error.ts";

/** The kinds of document that users write. */
export type DocumentKind = "HealthPolicy" | "HealthGate" | "HealthPolicyTest" | "Config";

const TYPE_NAMES: Readonly<Record<string, string>> = {
  object: "a map",
  array: "a list",
  string: "a string",
  boolean: "true or false",
  number: "a number",
  integer: "a whole number",
  null: "empty",
};

/** Everything about a document that its kind's schema forbids. */
export function checkSchema({ value, source, locate }: YamlDocument, kind: DocumentKind): Diagnostic[] {
  const errorsOf = { Config, HealthGate, HealthPolicy, HealthPolicyTest }[kind];
  return errorsOf(value).map((error) => {
    const path = error.instancePath
      .split("/")
      .slice(1)
      .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
    const name = path.join(".").replace(/\.(\d+)/g, "[$1]") || "the document";
    if (error.keyword !== "additionalProperties") {
      const place = locate(path, error.keyword === "required" ? "key" : undefined);
      const code = error.keyword === "required" ? "missing-key" : "bad-value";
      return mistake(code, describe(error, name), { source, ...place });
    }
    const key = String(error.params.additionalProperty);
    const keys = Object.keys(error.parentSchema.properties ?? {});
    const message = `unknown key "${key}" in ${name}${suggest(key, keys) || `; it takes ${keys.join(", ")}`}`;
    return mistake("unknown-key", message, { source, ...locate([...path, key], "key") });
  });
}

function describe({ keyword, params, data, message, parentSchema }: SchemaError, name: string): string {
  const given = withoutCredentials(JSON.stringify(data) ?? "").slice(0, 60);
  switch (keyword) {
    case "required":
      return `${name} needs "${params.missingProperty}"`;
    case "const":
      return `${name} must be ${params.allowedValue}, not ${given}`;
    case "enum": {
      const allowed = params.allowedValues as string[];
      return `${name} cannot be ${given}${suggest(String(data), allowed)} (one of ${allowed.join(", ")})`;
    }
    case "type": {
      const wanted = [params.type].flat().map((type) => TYPE_NAMES[String(type)]);
      const found = data === null ? "null" : Array.isArray(data) ? "array" : typeof data;
      return `${name} must be ${wanted.join(" or ")}, but it is ${TYPE_NAMES[found]}`;
    }
    case "pattern":
      return `${name} cannot be ${given}; a valid one is ${JSON.stringify(parentSchema.examples?.[0])}`;
    case "minItems":
    case "minLength":
      return `${name} must not be empty`;
    default:
      return `${name} ${message}`;
  }
}
