import { autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Diagnostic, Position } from "kready/engine";

/** An editor of YAML. */
export interface Editor {
  text(): string;
  /** Replaces the text, as one step that can be undone. */
  replace(text: string): void;
  /** Underlines these places, in place of the earlier ones. */
  mark(problems: readonly Diagnostic[]): void;
  /** Puts the cursor at a place, and brings it into view. */
  goTo(place: Partial<Position>): void;
}

/** What an editor starts with. */
export interface EditorOptions {
  readonly parent: HTMLElement;
  readonly label: string;
  readonly text: string;
  /** Shown while it is empty. */
  readonly hint: string;
  readonly complete?: CompletionSource;
  onChange(): void;
}

/** The colours are the style sheet's, so that they follow light and dark. */
const HIGHLIGHT = HighlightStyle.define([
  { tag: tags.propertyName, class: "key" },
  { tag: tags.comment, class: "comment" },
  { tag: tags.string, class: "string" },
]);

/** Makes an editor. */
export function createEditor({ parent, label, text, hint, complete, onChange }: EditorOptions): Editor {
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      lineNumbers(),
      history(),
      yaml(),
      syntaxHighlighting(HIGHLIGHT),
      placeholder(hint),
      autocompletion({ override: complete ? [complete] : [], icons: false }),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
    ],
  });

  function offsetOf({ line = 1, column = 1 }: Partial<Position>): number {
    const { from, to } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    return Math.min(from + column - 1, to);
  }

  /** The word that starts at a place, or else all that its line says. */
  function rangeOf(place: Partial<Position>): { from: number; to: number } {
    const from = offsetOf(place);
    const to = view.state.wordAt(from)?.to ?? from;
    const line = view.state.doc.lineAt(from);
    return to > from ? { from, to } : { from: line.from + Math.max(0, line.text.search(/\S/)), to: line.to };
  }

  return {
    text: () => view.state.doc.toString(),
    replace(insert) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, selection: { anchor: 0 }, annotations: isolateHistory.of("full") });
      view.scrollDOM.scrollTo(0, 0);
    },
    mark(problems) {
      const marks = problems.map(({ severity, message, ...place }) => ({ ...rangeOf(place), severity, message }));
      view.dispatch(setDiagnostics(view.state, marks));
    },
    goTo(place) {
      const anchor = offsetOf(place);
      view.focus();
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    },
  };
}
