// The Fiasco track: a fuse of notches, with the token burning down it towards the bomb.
import { Bomb, Spark } from "../art/pieces.js";
import { countOf, html, times } from "../html.js";

/** With `after`, the token falls from where it stood to there. */
export function Fiasco({ fiasco: { track, notches }, after = notches }) {
  const place = { "--track": track, "--from": track - notches, "--to": track - after };
  const notch = (n) => {
    const number = track - n;
    return html`<span class=${number > notches ? "burnt" : number > after ? "lost" : ""}>${number}</span>`;
  };
  return html`<div class="fiasco" style=${place} role="img" aria-label="${countOf(after, "notch", "notches")} from the bomb">
    <b class="title">Fiasco</b>
    <div class="fuse">
      ${times(track, notch)}
      <div class="spark" key=${after}><${Spark} /><b>${after}</b></div>
    </div>
    <${Bomb} worried=${after <= 2} />
  </div>`;
}
