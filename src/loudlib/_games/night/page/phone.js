// Game night on a phone: whose turn it is, the lit letters and the score. Never a word to guess.
import { LastWord, Letters } from "/_games/librarians/phone.js";
import { Librarian } from "/_static/art/characters.js";
import { html } from "/_static/html.js";
import { Clock } from "/_static/parts/clock.js";
import { Fit } from "/_static/parts/fit.js";

export { theme } from "/_games/librarians/phone.js";

export function Screen({ scene, seat, board }) {
  const { teams, clock, play } = board;
  const live = scene === "playing" || scene === "count_in";
  const score = html`<div class="message">
    <${Librarian} team=${seat} mood=${live ? "shout" : "smile"} />
    <h2 class="headline">Us ${teams[seat].score}, them ${teams[1 - seat].score}</h2>
  </div>`;
  return html`<div class="top">
      <${Fit} class="card"><h1>${play?.title ?? board.title}</h1><//>
      ${clock && html`<${Clock} clock=${clock} frozen=${scene === "paused"} />`}
    </div>
    ${live && html`<p class="whose">${seat === board.team ? "Your turn: shout!" : "Their turn: no heckling"}</p>`}
    ${live && play.lit?.length ? html`<${Letters} lit=${play.lit} />` : score}
    ${live && play.words && html`<${LastWord} word=${play.words.at(-1)} />`}`;
}
