// Whatever can be said is a speech bubble, and every bubble is a button.
import { html } from "../html.js";
import { send } from "../link.js";

const KEY_NAMES = { " ": "Space", Escape: "Esc", ArrowRight: "Right", Delete: "Del" };
let offered = [];

export const offer = (choices) => (offered = choices);
export const choiceOf = (phrase) => offered.find((choice) => choice.phrase === phrase);

/** The phrases that a scene is to draw beside their subjects, in the game's order. */
export const rowPhrases = (pattern) =>
  offered.filter((c) => c.place === "row" && pattern.test(c.phrase)).map((c) => c.phrase);

export function Key({ phrase }) {
  const key = choiceOf(phrase)?.key;
  return key ? html`<kbd>${KEY_NAMES[key] ?? key}</kbd>` : null;
}

/** Anything that stands for a phrase. It is inert while the phrase cannot be said. */
export function Press({ phrase, children, ...rest }) {
  const live = Boolean(choiceOf(phrase));
  const press = () => send({ pressed: phrase });
  return html`<button
    type="button"
    data-phrase=${phrase}
    disabled=${!live}
    onClick=${press}
    ...${rest}
  >
    ${children}
  </button>`;
}

export function Bubble({ phrase }) {
  return html`<span class="bubble"
    ><span class="phrase">${phrase}</span><${Key} phrase=${phrase}
  /></span>`;
}

export function Say({ phrase, class: name = "", labelled }) {
  const choice = choiceOf(phrase);
  if (!choice) return null;
  return html`<${Press} phrase=${phrase} class="say ${name}">
    <span class="bubble">
      <span class="phrase">${phrase}</span>
      <${Key} phrase=${phrase} />
      ${labelled && choice.label && html`<span class="label">${choice.label}</span>`}
    </span>
  <//>`;
}
