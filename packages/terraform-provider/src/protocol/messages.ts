import protobuf from "protobufjs";
import type { Block, Diagnostic } from "./contract.ts";

/** As much of version 6 of the plugin protocol as is used here. Only the numbers and types matter on the wire. */
const DECLARATIONS = `syntax = "proto3";
  message Nothing {}
  message Packed { bytes msgpack = 1; bytes json = 2; }
  message Abilities { bool writeOnly = 2; }
  message Step { string name = 1; }
  message Path { repeated Step steps = 1; }
  message Note { int32 level = 1; string summary = 2; string detail = 3; Path path = 4; }
  message Notes { repeated Note notes = 1; }

  message Field {
    string name = 1; bytes type = 2; string description = 3;
    bool isRequired = 4; bool isOptional = 5; bool isResult = 6; bool isSensitive = 7; bool isWriteOnly = 11;
  }
  message Inner { string name = 1; Body body = 2; int32 nesting = 3; }
  message Body { repeated Field fields = 2; repeated Inner inner = 3; string description = 4; }
  message Schema { int64 version = 1; Body body = 2; }
  message Schemas { Schema provider = 1; map<string, Schema> resources = 2; map<string, Schema> dataSources = 3; }

  message Configure { Packed config = 2; Abilities abilities = 3; }
  message OfType { string type = 1; Packed values = 2; }
  message Stored { bytes json = 1; }
  message Upgrade { string type = 1; Stored stored = 3; }
  message Change { string type = 1; Packed prior = 2; Packed proposed = 3; Packed config = 4; }

  message Read { Packed state = 1; repeated Note notes = 2; }
  message Planned { Packed state = 1; repeated Path replaceFor = 2; repeated Note notes = 4; }
  message Applied { Packed state = 1; repeated Note notes = 3; }`;

const LEVELS = { error: 1, warning: 2 };
const WRITTEN_ONCE = 1;

const { root } = protobuf.parse(DECLARATIONS);

/** A message of the named type from its bytes. An inner message that is absent is null. */
export function decodeMessage(name: string, bytes: Uint8Array): object {
  const type = root.lookupType(name);
  return type.toObject(type.decode(bytes), { defaults: true });
}

/** The reverse. */
export function encodeMessage(name: string, message: object): Uint8Array {
  return root.lookupType(name).encode(message).finish();
}

/** A `Path` message. */
export function pathMessage(names: readonly string[]): object {
  return { steps: names.map((name) => ({ name })) };
}

/** `Note` messages. */
export function noteMessages(diagnostics: readonly Diagnostic[] = []): object[] {
  return diagnostics.map(({ severity, summary, detail, path }) => ({
    level: LEVELS[severity],
    summary,
    detail,
    path: path && pathMessage(path),
  }));
}

/** A `Body` message. Only a resource may have write-only attributes. */
export function bodyMessage({ description, attributes, blocks = {} }: Block, isResource: boolean): object {
  return {
    description,
    fields: Object.entries(attributes).map(([name, attribute]) => ({
      name,
      type: Buffer.from(JSON.stringify(attribute.type)),
      description: attribute.description,
      isRequired: attribute.use === "required",
      isOptional: attribute.use === undefined,
      isResult: attribute.use === "result",
      isSensitive: attribute.secret,
      isWriteOnly: attribute.secret && isResource,
    })),
    inner: Object.entries(blocks).map(([name, block]) => ({
      name,
      body: bodyMessage(block, isResource),
      nesting: WRITTEN_ONCE,
    })),
  };
}
