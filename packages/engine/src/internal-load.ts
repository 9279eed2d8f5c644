// The unpublished side of loading. It is apart from `internal.ts` so that a host that reads no policy file
// never pays for the YAML parser and the validators.

export { type FluxImport, importFlux } from "./authoring/flux/import-flux.ts";
export { lintFiles } from "./authoring/lint/lint-files.ts";
export { fieldIn, itemOf, type Shape, shapeOfKind } from "./authoring/lint/shape.ts";
export { type LoadedFile, loadFile } from "./load/load-file.ts";
export type { Locate, Path } from "./load/locator.ts";
export { readYaml } from "./load/read-yaml.ts";
