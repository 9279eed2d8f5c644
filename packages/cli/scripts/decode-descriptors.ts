import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "esbuild";

/** The library's own function, less the decoding. */
const FILE_DESC = `
  import { createEmbeddedFileRegistry } from "../registry.js";
  export function fileDesc(proto, imports = []) {
    proto.dependency = imports.map((file) => file.proto.name);
    const find = (name) => imports.find((file) => file.proto.name === name);
    return createEmbeddedFileRegistry(proto, find).getFile(proto.name);
  }`;

/**
 * Decodes the CEL library's protocol buffer descriptors during the build. To decode them at each start, it would first
 * have to build the large descriptor of descriptors. The library's version is pinned.
 */
export const decodeDescriptors: Plugin = {
  name: "decode-descriptors",
  setup(build) {
    build.onLoad({ filter: /@bufbuild.protobuf.dist.esm.codegenv2.file\.js$/ }, () => ({ contents: FILE_DESC }));
    build.onLoad({ filter: /@bufbuild.*_pb\.js$/ }, ({ path }) => {
      const require = createRequire(path);
      const { fromBinary } = require("@bufbuild/protobuf");
      const { FileDescriptorProtoSchema } = require("@bufbuild/protobuf/wkt");
      const { protoCamelCase } = require("@bufbuild/protobuf/reflect");
      const literal = (value: unknown): string => literalOf(value, protoCamelCase);
      const decoded = (_: string, base64: string): string =>
        `fileDesc(${literal(fromBinary(FileDescriptorProtoSchema, Buffer.from(base64, "base64")))}`;
      return { contents: readFileSync(path, "utf8").replace(/\bfileDesc\("([^"]+)"/g, decoded) };
    });
  },
};

/** A message as source text. Its prototype holds the defaults, by which the library tells what has been set. */
function literalOf(value: unknown, jsonNameOf: (name: string) => string): string {
  const literal = (item: unknown): string => literalOf(item, jsonNameOf);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (value instanceof Uint8Array) return `new Uint8Array([${value}])`;
  if (Array.isArray(value)) return `[${value.map(literal)}]`;
  const own: Record<string, unknown> = { ...value };
  // The generator leaves out a field's JSON name where it is the usual one.
  if (own.$typeName === "google.protobuf.FieldDescriptorProto") own.jsonName ??= jsonNameOf(String(own.name));
  const defaults = Object.getPrototypeOf(value);
  const fields = Object.entries(own).map(([name, item]) => `${name}:${literal(item)}`);
  return `{${[...(defaults === Object.prototype ? [] : [`__proto__:${literal(defaults)}`]), ...fields]}}`;
}
