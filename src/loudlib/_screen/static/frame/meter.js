// The level meter. Levels come ten times a second, so they bypass the drawing of the view.
import { Icon } from "../art/icons.js";
import { html } from "../html.js";

let latest = { loudness: 0, clipping: false };

export function Meter() {
  return html`<div class="meter" ref=${paint} role="img" aria-label="Microphone level">
    <div class="unlit"></div>
    <b class="too-loud">too loud</b>
  </div>`;
}

export function Hearing({ hearing, demo, phones }) {
  if (hearing.absent) return null;
  if (demo) return html`<span class="demo">synthetic voices</span><${Meter} />`;
  const room = hearing.deaf
    ? html`<${Icon} name="deaf" /><span>not listening</span>`
    : html`<${Icon} name="microphone" /><${Meter} />`;
  return html`${room}${phones && html`<${Phones} ...${phones} />`}`;
}

/** Shown for as long as phones can join, so that the host knows. */
function Phones({ heard, joined }) {
  return html`<span class="phones" role="img" aria-label="${heard} of ${joined} phones heard"
    ><${Icon} name="phone" />${heard < joined ? `${heard}/${joined}` : joined}</span
  >`;
}

export function showLevel(level) {
  latest = level;
  document.querySelectorAll(".meter").forEach(paint);
}

function paint(meter) {
  meter?.style.setProperty("--level", latest.loudness);
  meter?.classList.toggle("clipping", latest.clipping);
}
