import { TooLarge } from "../../system/read-body.ts";
import { ClusterError } from "../cluster-error.ts";

/** Yields the complete lines of each chunk. A line past `limit` bytes, or a last one cut short, is a ClusterError. */
export async function* readLines(chunks: AsyncIterable<Buffer>, limit: number): AsyncGenerator<string[]> {
  let parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    const end = chunk.lastIndexOf("\n") + 1;
    if (size + (end === 0 ? chunk.length : chunk.indexOf("\n")) > limit) {
      throw new ClusterError("unreachable", new TooLarge("a watch event", limit).message);
    }
    if (end > 0) {
      const lines = Buffer.concat([...parts, chunk.subarray(0, end)]).toString();
      [parts, size] = [[], 0];
      yield lines.split("\n").filter((line) => line.trim() !== "");
    }
    parts.push(chunk.subarray(end));
    size += chunk.length - end;
  }
  if (size > 0) throw new ClusterError("unreachable", "the watch ended in the middle of an event");
}
