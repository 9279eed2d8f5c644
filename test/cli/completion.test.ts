import { expect, test } from "vitest";
import { main } from "../../packages/cli/src/commands/main.ts";
import { folderWith, ISOLATED_ENV } from "../support/run-kready.ts";

test.for([
  ["c", "check completion :4"],
  ["wait --stri", "--strict :4"],
  ["check --stable", ":4"],
  ["-n shop wait --accept Ready,S", "Ready,Suspended :4"],
  ["wait -o j", "json junit :4"],
  ["wait --report=ju", "junit= :6"],
  ["wait --gate t", "talos :4"],
  ["wait --gate talos --only ap", "api :4"],
  ["wait --gate ./", ":0"],
  ["wait -f ", ":0"],
  ["policies deploymen", "deployment :4"],
  ["completion z", "zsh :4"],
  ["wait --no-such-flag pod/", ":4"],
  ["wait pod/", ":4"],
])("`%s` may go on as %s", async ([words, candidates]) => {
  let output = "";
  const screen = { write: (text) => (output += text) };
  const terminal = {
    stdout: screen,
    stderr: screen,
    env: ISOLATED_ENV,
    cwd: folderWith(),
    signal: new AbortController().signal,
  };
  expect(await main(["__complete", ...words.split(" ")], terminal)).toBe(0);
  const lines = output.trim().split("\n");
  // The catalogue and the gates may gain names that begin alike.
  expect(/policies|--only/.test(words) ? lines.filter((line) => !/^(deployment|api)./.test(line)) : lines).toEqual(
    candidates.split(" "),
  );
});
