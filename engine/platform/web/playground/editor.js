/**
 * The text editor, which is CodeMirror. Each file keeps its own cursor and history.
 * @import { Extension } from "@codemirror/state"
 */
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import * as language from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** editor.css has the colours. */
const COMMON = [
  lintGutter(),
  lineNumbers(),
  history(),
  drawSelection(),
  highlightActiveLine(),
  closeBrackets(),
  autocompletion({ icons: false }),
  language.bracketMatching(),
  language.indentOnInput(),
  language.syntaxHighlighting(classHighlighter),
  keymap.of([
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...searchKeymap,
    ...historyKeymap,
    { key: "Tab", run: acceptCompletion },
    indentWithTab,
  ]),
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({ "aria-label": "The file's text" }),
];

const LUA = language.StreamLanguage.define(lua);

export class Editor {
  #view;
  /** @type {Map<string, EditorState>} */
  #states = new Map();
  #path = "";
  /** @type {Extension} */
  #help = [];
  #listener;

  /**
   * @param {HTMLElement} parent
   * @param {(path: string, text: string) => void} onEdit
   */
  constructor(parent, onEdit) {
    this.#view = new EditorView({ parent });
    this.#listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) onEdit(this.#path, state.doc.toString());
    });
  }

  /**
   * Forgets every file, as another mod is opened.
   * @param {Extension} help for its Lua files
   */
  clear(help) {
    this.#states.clear();
    this.#path = "";
    this.#help = help;
  }

  /**
   * @param {string} path
   * @param {string} text if the file has changed elsewhere, its history is dropped
   */
  open(path, text) {
    this.#states.set(this.#path, this.#view.state);
    const known = this.#states.get(path);
    const extensions = [COMMON, this.#listener, path.endsWith(".lua") ? [LUA, this.#help] : []];
    if (!path.startsWith("worlds/")) extensions.push(EditorView.lineWrapping);
    const same = known?.doc.eq(known.toText(text));
    const state = known && same ? known : EditorState.create({ doc: text, extensions });
    this.#path = path;
    if (state === this.#view.state) return;
    this.#view.setState(state);
    this.#view.dispatch({ scrollIntoView: true });
  }

  /** @param {{ line: number, message: string }[]} problems of the open file */
  mark(problems) {
    const diagnostics = problems.map(({ line, message }) => {
      const { from, to, text } = this.#line(line);
      const indent = text.length - text.trimStart().length;
      return { from: from + indent, to, message, severity: /** @type {const} */ ("error") };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  /** @param {number} [line] to put the cursor at the end of */
  focus(line) {
    if (line)
      this.#view.dispatch({ selection: { anchor: this.#line(line).to }, scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }
}
