// Really Loud Librarians on a phone: the lit letters, or whose turn it is.
import { Librarian } from "/_static/art/characters.js";
import { Star } from "/_static/art/pieces.js";
import { classes, countOf, html } from "/_static/html.js";
import { Clock } from "/_static/parts/clock.js";
import { Fit } from "/_static/parts/fit.js";
import { toneOf, Verdict } from "/_static/parts/verdict.js";

export const theme = ({ seat }) => ["gertrude", "wilfred"][seat];

export function Screen({ scene, seat, board }) {
  const ours = seat === board.team;
  return html`<div class="top">
      <${Fit} class="card"><h1>${board.title}</h1><//>
      <${Clock} clock=${board.clock} frozen=${scene === "paused"} />
    </div>
    ${
      scene === "playing" || scene === "count_in"
        ? html`<p class="whose">${ours ? "Your turn: shout!" : "Their turn: no heckling"}</p>
            <${Letters} lit=${board.lit ?? []} />
            <${LastWord} word=${board.words.at(-1)} />`
        : html`<div class="message">
            <${Librarian} team=${board.team} mood=${scene === "paused" ? "asleep" : "cheer"} />
            <h2 class="headline">
              ${scene === "paused" ? "Paused" : countOf(board.distance, "space")}
            </h2>
          </div>`
    }`;
}

export function Letters({ lit }) {
  return html`<ol class="lit" aria-label="Lit letters">
    ${lit.map(
      ({ letter, spaces, tile }) =>
        html`<li class=${classes("card", { tile })}>
          <b>${letter}</b><span>+${spaces}${tile && html`<${Star} />`}</span>
        </li>`,
    )}
  </ol>`;
}

export function LastWord({ word }) {
  if (!word) return html`<div class="last"></div>`;
  return html`<div class="last card ${toneOf(word.verdict)}">
    <${Verdict} verdict=${word.verdict} />
    <${Fit}
      ><b>${word.text}</b>${word.verdict !== "accepted" && html`<small>${word.reason}</small>`}<//
    >
  </div>`;
}
