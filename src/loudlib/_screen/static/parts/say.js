// Whatever can be said is a speech bubble, and every bubble is a button. `command` is an id.
import { html } from "../html.js";
import { send } from "../link.js";

const KEY_NAMES = {
  " ": "Space",
  Escape: "Esc",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  Delete: "Del",
};
let offered = [];

let moment;

export const offer = (view) => ({ choices: offered, moment } = view);
export const press = (command) => send({ pressed: command, moment });
export const choiceOf = (command) => offered.find((choice) => choice.command === command);

/** The commands of one family that a scene is to draw beside their subjects, in the game's order. */
export const rowCommands = (family) =>
  offered
    .filter((c) => c.place === "row" && c.command.startsWith(`${family}_`))
    .map((c) => c.command);

function Key({ command }) {
  const key = choiceOf(command)?.key;
  return key ? html`<kbd>${KEY_NAMES[key] ?? key}</kbd>` : null;
}

/** Anything that stands for a command. It is inert while the command is not on offer. */
export function Press({ command, children, ...rest }) {
  return html`<button
    type="button"
    data-command=${command}
    disabled=${!choiceOf(command)}
    onClick=${() => press(command)}
    ...${rest}
  >
    ${children}
  </button>`;
}

export function Bubble({ command, text, children }) {
  return html`<span class="bubble"
    ><span class="phrase">${text ?? choiceOf(command)?.phrase}</span
    ><${Key} command=${command} />${children}</span
  >`;
}

export function Say({ command, class: name = "", labelled }) {
  const choice = choiceOf(command);
  if (!choice) return null;
  return html`<${Press} command=${command} class="say ${name}">
    <${Bubble} command=${command}>
      ${labelled && choice.label && html`<span class="label">${choice.label}</span>`}
    <//>
  <//>`;
}
