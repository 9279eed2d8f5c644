import { type Diagnostic, LIMITS, mistake, pasteHint } from "@kready/basics";
import {
  Composer,
  type CST,
  type Document,
  isScalar,
  Lexer,
  LineCounter,
  Parser,
  visit,
  type YAMLError,
  YAMLParseError,
} from "yaml";
import { type Locate, locator } from "./locator.ts";

/** One YAML document that is not empty. */
export interface YamlDocument {
  readonly value: unknown;
  readonly source: string;
  readonly locate: Locate;
}

const RUN_ON = "; if another document begins here, put --- before it";
const QUOTE_IT = "quote the whole value, or write it after >-";
const HINTS: Readonly<Record<string, string>> = {
  BLOCK_AS_IMPLICIT_KEY: `; if the value holds ": ", ${QUOTE_IT}`,
  UNEXPECTED_TOKEN: `; if the value starts with a quote or a bracket, ${QUOTE_IT}`,
  TAG_RESOLVE_FAILED: `; YAML reads a leading "!" as a tag, so ${QUOTE_IT}`,
};

/** Reads the documents of a policy, gate or test file, keeping their places. */
export function readYaml(text: string, source: string): { documents: YamlDocument[]; diagnostics: Diagnostic[] } {
  const refuse = (message: string): ReturnType<typeof readYaml> => ({
    documents: [],
    diagnostics: [mistake("limit", message, { source, line: 1, column: 1 })],
  });
  if (text.length > LIMITS.fileSize)
    return refuse(`the file is larger than the limit of ${LIMITS.fileSize} characters`);
  const clean = text.replace(/^\ufeff/, "");
  const lines = new LineCounter();
  const tokens = shallowTokens(clean, lines);
  if (!tokens) return refuse(`the file is nested deeper than the limit of ${LIMITS.fileDepth} levels`);

  const documents: YamlDocument[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const document of new Composer({ merge: true, uniqueKeys: false }).compose(tokens)) {
    const locate = locator(document, clean, lines);
    const found = errorsOf(document);
    // What was pasted along is the cause of the other errors too.
    const pasted = found.length > 0 ? pasteHint(clean.slice(document.range[0], document.range[2])) : "";
    const errors = (pasted ? found.slice(0, 1) : found).map(({ code, message, pos }) => {
      const { line, col } = lines.linePos(pos[0]);
      const hint = code === "DUPLICATE_KEY" && col === 1 ? RUN_ON : HINTS[code];
      return mistake("yaml-syntax", `${message}${pasted || (hint ?? "")}`, { source, line, column: col });
    });
    // One slip often confuses the parser several times on its line.
    diagnostics.push(...errors.filter((error, index) => error.line !== errors[index - 1]?.line).slice(0, 20));
    if (errors.length > 0) continue;
    try {
      const value: unknown = document.toJS({ maxAliasCount: LIMITS.aliases });
      // An alias inside its own anchor makes a cycle, which this refuses.
      if (JSON.stringify(value) !== "null") documents.push({ value, source, locate });
    } catch (error) {
      const { message } = error as Error;
      const cause = /^Excessive|circular/.test(message)
        ? `aliases expand past the limit of ${LIMITS.aliases}`
        : message;
      diagnostics.push(mistake("yaml-syntax", cause, { source, ...locate([]) }));
    }
  }
  return { documents, diagnostics };
}

/** The parser's tokens, or nothing when they nest too deep for the composer's recursion. */
function shallowTokens(text: string, lines: LineCounter): CST.Token[] | undefined {
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > LIMITS.fileDepth) return undefined;
  }
  return [...tokens, ...parser.end()];
}

function errorsOf(document: Document): YAMLError[] {
  const tags = document.warnings.filter((warning) => warning.code === "TAG_RESOLVE_FAILED");
  // After a tab the parser has lost the indentation, so all else that it says may be due to that.
  const tabs = document.errors.filter((error) => error.code === "TAB_AS_INDENT");
  if (tabs.length > 0) return tabs;
  return [...tags, ...document.errors, ...repeatedKeys(document)].sort((a, b) => a.pos[0] - b.pos[0]);
}

/** The library's own check compares each key with every other, which takes minutes in a large map. */
function repeatedKeys(document: Document): YAMLError[] {
  const errors: YAMLError[] = [];
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        const [start = 0, end = start] = key.range ?? [];
        if (seen.has(key.value))
          errors.push(new YAMLParseError([start, end], "DUPLICATE_KEY", "Map keys must be unique"));
        seen.add(key.value);
      }
    },
  });
  return errors;
}
