// A unary gRPC call is one HTTP/2 stream with a message each way. Loading @grpc/grpc-js for that would slow every launch.
import type { ServerHttp2Stream } from "node:http2";
import { buffer } from "node:stream/consumers";
import type { Method } from "./create-methods.ts";
import { decodeMessage, encodeMessage } from "./messages.ts";

const STATUS = { ok: 0, unimplemented: 12, internal: 13 };
/** Before each message: a byte that says whether it is compressed, and its length in four. */
const PREFIX = 5;

/** Answers one call. The client takes a method that is not there for a feature that the provider lacks. */
export async function answerCall(stream: ServerHttp2Stream, method: Method | undefined): Promise<void> {
  // A client that gives a call up has no use for its answer.
  stream.on("error", () => {});
  if (!method) return finish(stream, { "grpc-status": STATUS.unimplemented });
  try {
    const request = decodeMessage(
      method.takes,
      (await buffer(stream.iterator({ destroyOnReturn: false }))).subarray(PREFIX),
    );
    const response = encodeMessage(method.gives, await method.answer(request as never));
    const prefix = Buffer.alloc(PREFIX);
    prefix.writeUInt32BE(response.length, 1);
    finish(stream, { "grpc-status": STATUS.ok }, Buffer.concat([prefix, response]));
  } catch (error) {
    finish(stream, { "grpc-status": STATUS.internal, "grpc-message": encodeURI(String(error)) });
  }
}

function finish(stream: ServerHttp2Stream, trailers: Record<string, string | number>, body?: Buffer): void {
  if (stream.closed || stream.destroyed) return;
  stream.respond({ "content-type": "application/grpc" }, { waitForTrailers: true });
  stream.once("wantTrailers", () => stream.sendTrailers(trailers));
  stream.end(body);
}
