// What the looks of the rounds are made of.
import { Letters, Slips, Tokens, Track } from "/_games/librarians/parts.js";
import { Face } from "/_static/art/characters.js";
import { STAR } from "/_static/art/pieces.js";
import { classes, html } from "/_static/html.js";
import { Clock, CountIn, isUrgent } from "/_static/parts/clock.js";
import { Fit } from "/_static/parts/fit.js";
import { Paused } from "/_static/parts/paused.js";

export { Letters };

export const Art = ({ children }) =>
  html`<svg class="art emblem" viewBox="0 0 100 100" aria-hidden="true">${children}</svg>`;

export const Trophy = () =>
  html`<svg class="art trophy" viewBox="0 0 100 110" aria-hidden="true" stroke-width="3">
    <path d="M26 20H9q-2 28 22 31M74 20h17q2 28-22 31" stroke-width="10" />
    <path d="M26 20H9q-2 28 22 31M74 20h17q2 28-22 31" stroke="#ffcb3d" stroke-width="4" />
    <path d="M24 8h52q3 50-20 60v16h10v8H34v-8h10V68Q21 58 24 8z" fill="#ffcb3d" stroke-width="3" />
    <rect x="24" y="92" width="52" height="16" rx="3" fill="#c98a3c" stroke-width="3" />
    <polygon
      points=${STAR}
      transform="translate(50 35) scale(.34)"
      fill="#fffdf7"
      stroke-width="8"
    />
  </svg>`;

export const wordChallenge = {
  thing: "word",
  about: ({ play }) => play.title,
  icons: { remove: "bin", count: "tick" },
};

export const nameOf = ({ round, title }) => (round ? `Round ${round} · ${title}` : title);

/** The night's score, with what this round has brought so far. */
export function Scores({ board: { teams, team, tally } }) {
  return html`<div class="scores">
    ${teams.map(
      ({ name, score }, n) =>
        html`<div class=${classes(`score team-${n}`, { playing: n === team })}>
          <${Face} team=${n} />
          <${Fit} class="name">${name}<//>
          ${tally[n] > 0 && html`<b class="won" key=${tally[n]}>+${tally[n]}</b>`}
          <span class="points"><b>${score}</b></span>
        </div>`,
    )}
  </div>`;
}

/** Whose turn it is, over what they are to shout. */
export function Category({ board, whose = board.teams[board.team].name, children }) {
  const { title, honour } = board.play;
  return html`<div class="category card" key=${title}>
    <${Fit} class="whose">
      ${whose && html`<b>${whose}</b>`}${nameOf(board)}${honour && " · honour rules"}
    <//>
    <${Fit}><h1>${title}</h1><//>
    ${children}
  </div>`;
}

/** The foot of a turn: the count-in, and then the last words heard. */
export const Heard = ({ scene, board, count, hint }) =>
  scene === "playing"
    ? html`<${Slips} board=${board.play} hint=${hint} />`
    : html`<${CountIn} count=${count} />`;

export function Chase({ board: { tally, team, chasing } }) {
  if (!chasing) return html`<${Fit} class="gap first">Setting the mark<//>`;
  const lead = tally[team] - tally[1 - team];
  return html`<${Fit} class="gap ${lead > 0 ? "ahead" : "behind"}">
    ${lead ? `${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}` : "Level!"}
    <small>in this round</small>
  <//>`;
}

/** One team's turn: `side` under the scores, and the children between category and words. */
export function Shouting(view) {
  const { scene, board, cause, side, onCard, children } = view;
  const paused = scene === "paused";
  const look = `scene turn night ${board.kind} team-${board.team}`;
  return html`<div class=${classes(look, { hurry: isUrgent(board.clock) })}>
    <div class="race"><${Scores} board=${board} />${side}</div>
    <div class="top">
      <${Category} board=${board}>${onCard}<//>
      <${Clock} clock=${board.clock} frozen=${paused} />
    </div>
    ${paused ? html`<${Paused} cause=${cause} />` : html`${children}<${Heard} ...${view} />`}
  </div>`;
}

export function OnTheChain(view) {
  const { scene, board } = view;
  const { play, tally, team } = board;
  const side = html`<${Track}
      ...${play}
      mark=${null}
      faceDown=${!play.lit}
      mood=${scene === "playing" ? "shout" : "smile"}
    >
      <b class="distance" key=${tally[team]}>${tally[team]}</b>
      <span>${tally[team] === 1 ? "point" : "points"}</span>
    <//>
    <${Tokens} count=${play.tokens} />
    <${Chase} board=${board} />`;
  return html`<${Shouting} ...${view} side=${side}>
    <${Letters} lit=${play.lit ?? []} chain=${play.chain} />
  <//>`;
}
