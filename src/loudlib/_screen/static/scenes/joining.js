// Adding phones: the code to scan, what a phone will ask, and how far each has got.
import { Icon } from "../art/icons.js";
import { classes, html } from "../html.js";
import { Fit } from "../parts/fit.js";
import { Say } from "../parts/say.js";

const PICTURES_UP_TO = 4; // rows; after that the room knows the way

export function Joining({ qr, host, code, trouble, rows, checks }) {
  const crowded = rows.length > PICTURES_UP_TO;
  return html`<div class=${classes("scene joining", { crowded })}>
    <div class="invitation card">
      <h1>Scan to join</h1>
      ${qr ? html`<${QrCode} ...${qr} />` : html`<${Fit} class="trouble" role="alert">${trouble}<//>`}
      ${qr && html`<p>or open <b>https://${host}</b><br />and type <b class="code">${code}</b></p>`}
    </div>
    ${!crowded && html`<${Pictures} />`}
    ${checks.length ? html`<${Checks} checks=${checks} />` : html`<${Rows} rows=${rows} />`}
  </div>`;
}

function QrCode({ size, path }) {
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label="QR code">
    <path d=${path} />
  </svg>`;
}

function Pictures() {
  const tap = (text) => html`<span class="tap">${text}</span>`;
  const picture = (title, ...screen) =>
    html`<li>
      <h2>${title}</h2>
      <div class="handset">${screen}</div>
    </li>`;
  const warning = html`<span class="alarm"><${Icon} name="warning" />Not private</span>`;
  return html`<ol class="pictures">
    ${picture("1. A warning is normal", warning, tap("Advanced"), "or", tap("Show Details"))}
    ${picture("2. Go on to this laptop", warning, tap("Proceed"), "or", tap("visit this website"))}
    ${picture(
      "3. Tap, then allow",
      html`<span class="big-button"><${Icon} name="microphone" /></span>`,
      "Use your microphone?",
      tap("Allow"),
    )}
  </ol>`;
}

function Checks({ checks }) {
  return html`<${Fit} class="checks card" role="status">
    <h2>No phone has reached this computer yet</h2>
    <ul>
      ${checks.map((check) => html`<li>${check}</li>`)}
    </ul>
  <//>`;
}

function Rows({ rows }) {
  if (!rows.length) {
    return html`<p class="nobody">
      No app, account or internet. Sound goes only to this computer, and is saved only if you ask. One phone
      passed round, or one a team, is enough.
    </p>`;
  }
  return html`<ul class="joined" aria-label="Phones">
    ${rows.map((row) => html`<${Row} ...${row} />`)}
  </ul>`;
}

function Row({ name, place, step, advice, loudness, command }) {
  const heard = step === "heard";
  return html`<li class=${classes("handheld card", { heard })}>
    <${Fit} class="holder"
      ><${Icon} name=${heard ? "tick" : "phone"} />
      <b>${name}</b> ${place && place !== name && html`<span class="place">· ${place}</span>`}<//
    >
    ${
      heard
        ? html`<div class="level" role="img" aria-label="Level" style=${{ "--level": loudness }} />`
        : html`<${Fit} class="next-step">${advice}<//>`
    }
    <${Say} command=${command} />
  </li>`;
}
