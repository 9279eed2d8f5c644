import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";

/** The requests of one connection to `--listen` that may await their answers. With more, it is dropped. */
const MOST_PIPELINED = 16;

/**
 * The renderings that slow readers of `--listen` may keep in memory. With more, those who hold the oldest are dropped.
 */
const MOST_RENDERINGS = 8;

/** How long nothing may move on a connection to `--listen`, in milliseconds. Node drops it within as long again. */
const STALLED = 10_000;

/** The connections of a server. It drops those that would make it hold ever more answers. */
export class Readers {
  /** Each connection's unfinished answers, with the rendering that is being sent. */
  private readonly answers = new Map<Socket, Map<ServerResponse, Buffer | undefined>>();
  /** Oldest first. */
  private renderings: Buffer[] = [];

  connect(socket: Socket): void {
    this.answers.set(socket, new Map());
    socket.on("close", () => this.answers.delete(socket));
  }

  /** Whether a request is to be answered. If not, its connection has been dropped. */
  admit(response: ServerResponse): boolean {
    const { socket } = response.req;
    const unfinished = this.answers.get(socket);
    if (!unfinished || unfinished.size >= MOST_PIPELINED) {
      this.drop(socket);
      return false;
    }
    unfinished.set(response, undefined);
    response.on("finish", () => unfinished.delete(response));
    return true;
  }

  /** Sends the body of an answer. A Buffer is a rendering, which others may share. */
  send(response: ServerResponse, body: string | Buffer): void {
    const { socket } = response.req;
    const unfinished = this.answers.get(socket);
    if (!unfinished) return;
    socket.setTimeout(STALLED);
    if (typeof body !== "string") {
      unfinished.set(response, body);
      if (!this.renderings.includes(body)) this.makeRoomFor(body);
    }
    response.end(body);
  }

  private makeRoomFor(rendering: Buffer): void {
    const held = new Set([...this.answers.values()].flatMap((unfinished) => [...unfinished.values()]));
    this.renderings = [...this.renderings.filter((each) => held.has(each)), rendering];
    if (this.renderings.length <= MOST_RENDERINGS) return;
    const oldest = this.renderings.shift();
    for (const [socket, unfinished] of this.answers) if ([...unfinished.values()].includes(oldest)) this.drop(socket);
  }

  private drop(socket: Socket): void {
    this.answers.delete(socket);
    socket.destroy();
  }
}
