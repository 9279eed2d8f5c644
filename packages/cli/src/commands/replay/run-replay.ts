import { type Engine, type Policy, parsePolicies } from "@kready/engine";
import type { Command } from "commander";
import { version } from "../../../package.json";
import type { Terminal } from "../../model/terminal.ts";
import { noteLine } from "../../output/follow-progress.ts";
import { damaged, type Recording, readRecording } from "../../recording/read-recording.ts";
import { Replay } from "../../recording/replay.ts";
import { BUILTIN, engineOf, loadLayers } from "../../run/load-layers.ts";
import { optionsOf } from "../flags.ts";
import { exitCodeOf, showRun } from "../show-run.ts";

/** Replays a recording, and gives the exit code of the run. */
export async function runReplay(command: Command, terminal: Terminal): Promise<number> {
  const { policies } = optionsOf(command);
  const [path = ""] = command.args;
  const recording = await readRecording(path, terminal);
  const { head, end } = recording;
  const engine = await engineFor(recording, policies, terminal);
  const replay = new Replay(recording, engine);
  const note = (message: string): unknown => terminal.stderr.write(noteLine(message));
  if (head.release !== version)
    note(`kready ${head.release} made this recording, and its built-in policies may have differed`);
  if (!end) note("the recording is cut short, so this is how things stood when it broke off");

  const { case: object, namespace, context } = command.opts<{ case?: string; namespace?: string; context?: string }>();
  if (object !== undefined) {
    const { testOfRecording } = await import("../../authoring/recorded/test-of-recording.ts");
    const { verify, minReady } = head.wait;
    const asked = verify || minReady ? { verify, minReady } : undefined;
    terminal.stdout.write(await testOfRecording(replay, engine, { object, namespace, context, asked }));
    return 0;
  }
  const { whole } = await showRun(terminal, command.opts(), {
    name: head.command,
    options: {
      ...head.shown,
      for: head.wait.for,
      accept: head.wait.accept,
      contexts: head.wait.contexts,
      policies,
      record: path,
    },
    now: () => replay.now,
    run: (following) => replay.run(following),
  });
  // A hidden value may be judged otherwise than the real one was, and must not turn the run's result.
  const ranAs = policies || head.release !== version ? undefined : end?.outcome;
  if (ranAs && ranAs !== whole.outcome) note(`the run itself ended as "${ranAs}", by values that the recording hides`);
  else if (replay.ranOut && end) note("the recording ends before these policies have come to an end");
  const outcome = ranAs ?? (replay.ranOut ? "not-ready" : whole.outcome);
  return exitCodeOf({ outcome }, head.shown.noWait, { reason: end?.signal });
}

/** The built-ins, the run's own policies, and then each `-p`. The folder `.kready/` of today is not the run's. */
async function engineFor(
  { head, path }: Recording,
  policies: readonly string[] | undefined,
  terminal: Terminal,
): Promise<Engine> {
  const isValid = ({ origin: _, ...policy }: Policy): boolean =>
    parsePolicies(JSON.stringify(policy)).policies.length === 1;
  if (!head.policies.flat().every(isValid)) throw damaged(path, 1, "a policy in the recording cannot be loaded");
  const [, ...given] = await loadLayers({ policies, policyFolder: false }, terminal);
  return engineOf([BUILTIN, ...head.policies.map((each) => ({ policies: each, gates: [] })), ...given]);
}
