// The engine's unpublished tools, for the commands that write policies. No other folder may import them directly.
export {
  type CaseResult,
  importFlux,
  type KindSchema,
  lintFiles,
  runCases,
  uncheckedKinds,
  unreachedRules,
} from "@kready/engine/authoring";
