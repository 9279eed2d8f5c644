// `@kready/engine/authoring`: what the command's tools for writing policies need. It is not published.

export { type LoadedFile, loadFile } from "../load/load-file.ts";
export type { Locate, Path } from "../load/locator.ts";
export type { PolicyMatch, PolicyRule, PolicyTest, TestCase } from "../model/documents.ts";
export type { KindSchema } from "../model/kind-schema.ts";
export { type FluxImport, importFlux } from "./flux/import-flux.ts";
export { lintFiles } from "./lint/lint-files.ts";
export { uncheckedKinds } from "./lint/schemas-of-policy.ts";
export { fieldIn, itemOf, type Shape, shapeOfKind } from "./lint/shape.ts";
export { type CaseResult, runCases, type UnreachedRule, unreachedRules } from "./run-cases.ts";
