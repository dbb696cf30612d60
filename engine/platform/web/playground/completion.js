/**
 * Completes and explains the engine's functions, and the game's components and their fields. It
 * goes by the text just before the cursor, and not by types.
 * @import { CompletionContext, CompletionResult } from "@codemirror/autocomplete"
 * @import { Api, Entry } from "./types.js"
 */
import { syntaxTree } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { element } from "../page/dom.js";

/** How much of the text before a word is looked at. */
const LOOK_BACK = 400;

/**
 * @param {Api} api
 * @param {EditorState} state
 * @param {number} from where a word starts
 * @returns {Entry[]} what that word could be
 */
function candidates(api, state, from) {
  if (/comment|string/.test(syntaxTree(state).resolveInner(from, 1).name)) return [];
  const before = state.sliceDoc(Math.max(from - LOOK_BACK, 0), from);
  const fieldsOf = (name = "") => api.components.find((each) => each.name === name)?.fields;

  const owner = /(\w+)\.$/.exec(before)?.[1];
  if (owner) {
    const members = api.functions
      .filter(({ name }) => name.startsWith(`${owner}.`))
      .map((entry) => ({ ...entry, name: entry.name.slice(owner.length + 1) }));
    const isOfEntity = /\w\.\w+\.$/.test(before);
    if (members[0] && !isOfEntity) return members;
    return fieldsOf(owner) ?? (/^(math|string|table|utf8|defs)$/.test(owner) ? [] : api.components);
  }
  const table = /(\w+)\s*=\s*\{(?:[^{}]*,)?\s*$/.exec(before)?.[1];
  if (table) return fieldsOf(table) ?? [];
  if (/[{,]\s*$/.test(before)) return api.components;
  const globals = api.functions.map((entry) => {
    const [name, member] = entry.name.split(".");
    return member ? { name, detail: "", doc: "" } : entry;
  });
  return [...new Map(globals.map((entry) => [entry.name, entry])).values()];
}

/** @param {Api} api */
export function luaHelp(api) {
  /** @type {(context: CompletionContext) => CompletionResult | null} */
  const autocomplete = (context) => {
    const from = context.matchBefore(/\w*/)?.from ?? context.pos;
    if (!context.explicit && !context.matchBefore(/(?<!\w)[A-Za-z_]\w*\.?/)) return null;
    const options = candidates(api, context.state, from).map(({ name, detail, doc }) => ({
      label: name,
      detail,
      info: doc,
    }));
    return { from, options, validFor: /^\w*$/ };
  };

  const explain = hoverTooltip(({ state }, position) => {
    const word = state.wordAt(position);
    if (!word) return null;
    const name = state.sliceDoc(word.from, word.to);
    const entry = candidates(api, state, word.from).find((each) => each.name === name);
    if (!entry?.doc) return null;
    const heading = element("code", {}, `${name} ${entry.detail}`);
    const dom = element("div", { className: "explanation" }, heading, entry.doc);
    return { pos: word.from, end: word.to, create: () => ({ dom }) };
  });

  return [EditorState.languageData.of(() => [{ autocomplete }]), explain];
}
