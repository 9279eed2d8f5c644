import { asList, asMap, asText, type JsonMap } from "@kready/basics";

/** An entry of `metadata.managedFields`: the fields that one writer owns. */
export interface Manager {
  readonly name: string;
  /** It applies on the server, so it owns what it last sent and no default. */
  readonly applies: boolean;
  readonly subresource: string;
  /** When it last changed anything, in RFC 3339 and to the second. */
  readonly time: string;
  readonly fields: JsonMap;
}

/** The writers that the server has recorded for an object. */
export function managersOf(object: JsonMap): Manager[] {
  return asList(asMap(object.metadata).managedFields)
    .map(asMap)
    .map(({ manager, operation, subresource, time, fieldsV1 }) => ({
      name: asText(manager),
      applies: operation === "Apply",
      subresource: asText(subresource),
      time: asText(time),
      fields: asMap(fieldsV1),
    }));
}

/**
 * When those who own an object's spec last wrote to it, or the empty string. A writer that owns some of the status is
 * its controller.
 */
export function editTimeOf(object: JsonMap): string {
  const isEditor = ({ fields }: Manager): boolean =>
    !("f:status" in fields) && Object.keys(fields).some((key) => key !== "f:metadata");
  const times = managersOf(object)
    .filter(isEditor)
    .map(({ time }) => time);
  return times.sort().at(-1) ?? "";
}
