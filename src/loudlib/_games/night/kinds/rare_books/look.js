// Each answer is a book in the glass case, and a rare one is gilt.
import { Art, Chase, Shouting } from "/_games/night/parts.js";
import { Star } from "/_static/art/pieces.js";
import { classes, html } from "/_static/html.js";
import { Fit } from "/_static/parts/fit.js";

export { wordChallenge as challenge } from "/_games/night/parts.js";

const CASE_HOLDS = 36;

export const Emblem = () =>
  html`<${Art}>
    <path d="M18 82V16q0-9 10-9h54v86H28q-10 0-10-9t10-9h54" fill="#c21a2b" />
    <path d="M82 75H28q-10 0-10 9t10 9h54z" fill="#fffdf7" />
    <path d="M32 36l9-12h20l9 12-19 24z" fill="#ffcb3d" />
    <path d="M32 36h38M45 36l6 22 6-22" stroke-width="2.5" />
  <//>`;

export function Turn(view) {
  const { board } = view;
  const { worths, latest } = board.extra;
  const rare = worths.at(-1) > 1;
  const side = html`<div class="glass-case">
      ${worths.slice(-CASE_HOLDS).map((worth) => html`<i class=${worth > 1 ? "gilt" : ""}></i>`)}
    </div>
    <b class="valuation" key=${worths.length}>${board.tally[board.team]} points</b>
    <${Chase} board=${board} />`;
  return html`<${Shouting} ...${view} side=${side} hint="No letters. The rarer, the better!">
    ${
      latest
        ? html`<div class=${classes("appraisal card", { rare })} key=${worths.length}>
            <${Fit} class="appraised">${latest}<//>
            <p>${rare ? html`<${Star} /> Rare! +${worths.at(-1)} <${Star} />` : "Everyday: +1"}</p>
          </div>`
        : html`<div class="prices">
            <p class="card">Everyday<b>+1</b></p>
            <p class="card rare">Rare<b>+3</b></p>
          </div>`
    }
  <//>`;
}
