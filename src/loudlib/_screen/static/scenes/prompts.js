// Scenes that are one question or one piece of news, between the two librarians.
import { AtDesk } from "../art/desk.js";
import { html } from "../html.js";
import { Fit } from "../parts/fit.js";

export function Prompt({ title, mood, children }) {
  return html`<div class="scene prompt">
    <${AtDesk} team=${0} mood=${mood} />
    <div class="card">
      <${Fit} class="question"><h1>${title}</h1><//>
      ${children}
    </div>
    <${AtDesk} team=${1} mood=${mood} />
  </div>`;
}

export function Naming({ prompt, draft }) {
  return html`<${Prompt} title=${prompt} mood="smile">
    <${Fit} class=${draft ? "draft" : "draft empty"}
      >${draft ? `“${draft}”` : "Say it, or type it"}<//
    >
    <p>${draft ? "Is that right? If not, say it again or spell it." : "One voice at a time, please."}</p>
  <//>`;
}

export const Goodbye = () =>
  html`<${Prompt} title="The library is closed" mood="asleep">
    <p>Good night! You can close this page.</p>
  <//>`;

export const Waiting = () => html`<${Prompt} title="Opening the library…" mood="asleep" />`;

export const Gone = () =>
  html`<${Prompt} title="The game has gone" mood="glum">
    <p role="alert">Start loudlib again, and this page will find it by itself.</p>
  <//>`;
