// The word to be clued, over a lane for each team.
import { challenge as cards, WordCard } from "/_games/clue/parts.js";
import { Art, nameOf } from "/_games/night/parts.js";
import { Face } from "/_static/art/characters.js";
import { classes, html } from "/_static/html.js";
import { Clock, isUrgent } from "/_static/parts/clock.js";
import { Fit } from "/_static/parts/fit.js";
import { Paused } from "/_static/parts/paused.js";

const COURSE = 40; // points, until a team has more

export const challenge = { ...cards, about: ({ play }) => cards.about(play) };

export const Emblem = () =>
  html`<${Art}>
    <path d="M20 95V8" stroke-width="6" />
    <path d="M20 10h68v51H20z" fill="#fffdf7" />
    <path
      d="M20 10h17v17H20zM54 10h17v17H54zM37 27h17v17H37zM71 27h17v17H71zM20 44h17v17H20zM54 44h17v17H54z"
      fill="#1c0f33"
      stroke="none"
    />
  <//>`;

export function Turn({ scene, board, count, cause }) {
  const { play, teams, team, tally, clock } = board;
  const paused = scene === "paused";
  const course = Math.max(COURSE, ...tally);
  return html`<div class=${classes("scene night racing", { hurry: isUrgent(clock) })}>
    <${Fit} class="guesser"
      ><h1 class="headline"><em>${play.decoder}</em> to guess</h1><//
    >
    <p class="heat">${nameOf(board)}</p>
    ${paused ? html`<${Paused} cause=${cause} />` : html`<${WordCard} board=${play} count=${count} />`}
    <${Clock} clock=${clock} frozen=${paused} />
    <div class="lanes">
      ${teams.map(
        ({ name }, n) =>
          html`<div class=${classes(`lane team-${n}`, { running: n === team })}>
            <${Fit} class="name">${name}<//>
            <div class="course">
              <span style=${{ "--share": tally[n] / course }}>
                <${Face} team=${n} mood=${n === team ? "shout" : "smile"} />
              </span>
            </div>
            <b key=${tally[n]}>${tally[n]}</b>
          </div>`,
      )}
    </div>
  </div>`;
}
