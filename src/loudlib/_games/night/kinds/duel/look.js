// The librarians face each other, each with a clock. Only the holder's runs.
import { Art, Category, Heard } from "/_games/night/parts.js";
import { Librarian } from "/_static/art/characters.js";
import { Icon } from "/_static/art/icons.js";
import { classes, countOf, html } from "/_static/html.js";
import { Clock, isUrgent } from "/_static/parts/clock.js";
import { Fit } from "/_static/parts/fit.js";

export { wordChallenge as challenge } from "/_games/night/parts.js";

export const Emblem = () =>
  html`<${Art}>
    <path d="M20 32V20h16v12M64 32v-5h16v5" fill="#ffcb3d" />
    <rect x="3" y="32" width="94" height="52" rx="9" fill="#c98a3c" />
    <circle cx="28" cy="58" r="18" fill="#ff8ab5" /><circle cx="72" cy="58" r="18" fill="#4fe0cf" />
    <path d="M28 58l8-8M72 58V46" />
  <//>`;

function Duellist({ scene, board, team }) {
  const { banks, waiting, answers } = board.extra;
  const holds = team === board.team;
  const own = holds ? board.clock : { left: Math.ceil(waiting), running: false };
  const mood = scene === "paused" ? "asleep" : holds ? "shout" : "smile";
  return html`<section class=${classes(`duellist team-${team}`, { holds })}>
    <${Fit} class="duellist-name">
      <h2>${board.teams[team].name}</h2>
      ${countOf(answers[team], "answer")}
    <//>
    <${Librarian} team=${team} mood=${mood} />
    <${Clock} clock=${{ ...own, seconds: banks[team] }} frozen=${scene === "paused"} />
  </section>`;
}

export function Turn(view) {
  const { scene, board, cause, children } = view;
  const look = `scene night duelling ${board.kind} team-${board.team}`;
  return html`<div class=${classes(look, { hurry: isUrgent(board.clock) })}>
    ${children}
    <${Category} board=${board} whose="" />
    <${Duellist} ...${view} team=${0} />
    <span class="baton" key=${board.team}><${Icon} name="onward" /></span>
    <${Duellist} ...${view} team=${1} />
    <div class="exchange">
      ${
        scene === "paused"
          ? html`<${Fit} class="card truce"
              ><h2>Shhh! Paused</h2>
              ${cause}<//
            >`
          : html`<${Heard} ...${view} hint="One answer, then it’s their turn!" />`
      }
    </div>
  </div>`;
}
