// Getting to hear the room: the model's download, the sound check and what it found.
import { AtDesk } from "../art/desk.js";
import { Icon } from "../art/icons.js";
import { FullScreen } from "../frame/full-screen.js";
import { Meter } from "../frame/meter.js";
import { html } from "../html.js";
import { Fit } from "../parts/fit.js";
import { Prompt } from "./prompts.js";

export const Fetching = ({ title, detail, share }) =>
  html`<${Prompt} title=${title} mood="smile">
    ${share !== null && html`<progress value=${share} aria-label="Downloaded"></progress>`}
    <${Fit} class="fetch-detail">${detail}<//>
  <//>`;

function Checked({ words }) {
  const state = (heard) => (heard === null ? "to-come" : heard ? "heard" : "missed");
  return html`<ol class="checked">
    ${words.map(
      ({ word, heard }) =>
        html`<li class=${state(heard)} aria-label=${`${word} ${state(heard)}`}>
          ${heard !== null && html`<${Icon} name=${heard ? "tick" : "cross"} />`}${word}
        </li>`,
    )}
  </ol>`;
}

const Television = () =>
  html`<p class="television">
    Using a television? Put this page on it, and keep the laptop open and near you: it does the
    listening. <${FullScreen} labelled />
  </p>`;

export function SoundCheck({ checked, word, advice }) {
  return html`<div class="scene sound-check">
    <${AtDesk} team=${0} mood="shout" />
    <div class="middle">
      <h1 class="headline">Sound check</h1>
      <p class="ask">One of you, from where you will sit, shout:</p>
      <p class="wanted card" key=${word}>${word}</p>
      <${Checked} words=${checked} />
      <${Meter} />
      <${Fit} class=${advice ? "advice card" : "advice"} role="status"
        >${advice || html`<${Television} />`}<//
      >
    </div>
    <${AtDesk} team=${1} mood="shout" />
  </div>`;
}

export function SoundReport({ headline, checked, findings }) {
  return html`<div class="scene sound-report">
    <${AtDesk} team=${0} mood=${findings.length ? "glum" : "cheer"} />
    <div class="middle">
      <h1 class="headline">${headline}</h1>
      <${Checked} words=${checked} />
      ${findings.map((text) => html`<${Fit} key=${text} class="finding card">${text}<//>`)}
    </div>
  </div>`;
}
