// The end of the night: the winner, the scoreboard and the awards.
import { Librarian } from "/_static/art/characters.js";
import { Rosette, Star } from "/_static/art/pieces.js";
import { html } from "/_static/html.js";
import { Fit } from "/_static/parts/fit.js";
import { Confetti, Shout } from "/_static/parts/celebration.js";
import { Ledger } from "./between.js";
import { Trophy } from "./parts.js";

export function Finale({ headline, board: { teams, winner, awards }, shout }) {
  return html`<div class="scene finale night">
    <${Confetti} />
    <div class="podium">
      <${Rosette} />
      <div class="cast"><${Librarian} team=${winner ?? 0} mood="cheer" /></div>
      <div class="aside"><${Trophy} /></div>
      <div class="volumes"><i></i><i></i><i></i></div>
      ${shout && html`<${Shout} key=${shout.label} ...${shout} />`}
    </div>
    <div class="outcome">
      <${Fit} class="result"><h1 class="headline">${headline}</h1><//>
      <${Ledger} teams=${teams} winner=${winner} />
      <ul class="awards" aria-label="Awards">
        ${awards.map(
          ({ label, who, feat }, n) =>
            html`<li class="award card" style=${{ "--n": n }}>
              <${Star} />
              <${Fit}><small>${label}</small><b>${who}</b>${feat}<//>
            </li>`,
        )}
      </ul>
    </div>
  </div>`;
}
