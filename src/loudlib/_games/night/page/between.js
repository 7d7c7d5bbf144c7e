// Between turns: choosing the length, the next round's bill, and a turn's recap.
import { Face, Librarian } from "/_static/art/characters.js";
import { Star } from "/_static/art/pieces.js";
import { classes, countOf, html } from "/_static/html.js";
import { Closing } from "/_static/parts/clock.js";
import { Fit } from "/_static/parts/fit.js";
import { Bubble, Press, rowCommands } from "/_static/parts/say.js";
import * as looks from "./kinds.js";
import { nameOf } from "./parts.js";

export const Emblem = ({ kind }) => html`<${looks[kind].Emblem} />`;

export function HowLong({ lengths, kinds }) {
  return html`<div class="scene how-long">
    <div class="heading">
      <h1 class="headline">How long have you got?</h1>
      <p>Say any length: “we’ve got forty minutes”.</p>
    </div>
    <div class="lengths">
      ${lengths.map(
        ({ command, minutes, rounds }) =>
          html`<${Press} command=${command} class="length card">
            <span class="pie" style=${{ "--share": minutes / 90 }}></span>
            <b>${minutes}</b><span>minutes</span><small>about ${rounds} rounds</small>
          <//>`,
      )}
    </div>
    <h2>Or just one round</h2>
    <div class="kinds">
      ${kinds.map(
        ({ kind }) =>
          html`<${Press} command="round_${kind}">
            <${Emblem} kind=${kind} /><${Bubble} command="round_${kind}" />
          <//>`,
      )}
    </div>
  </div>`;
}

/** Each team's score as a bar. `gains` are points that are won and not yet added. */
export function Ledger({ teams, gains, winner }) {
  const totals = teams.map(({ score }, n) => score + (gains?.[n] ?? 0));
  const most = Math.max(1, ...totals);
  return html`<div class="ledger">
    ${teams.map(
      ({ name, members }, n) =>
        html`<div class="account team-${n}">
          <${Face} team=${n} mood=${winner === n ? "cheer" : winner === 1 - n ? "glum" : "smile"} />
          <${Fit} class="name"
            >${name}${members.length > 0 && html`<small>${members.join(", ")}</small>`}<//
          >
          <b class="total" key=${totals[n]}>${totals[n]}</b>
          <div class="bar">
            <i style=${{ "--share": totals[n] / most }}></i>
            ${gains && html`<b>+${gains[n]}</b>`}
          </div>
        </div>`,
    )}
  </div>`;
}

const SHOWN = 14;

/** A long night shows the rounds about this one, and the final. */
function Programme({ rounds, now }) {
  const from = Math.max(0, Math.min(now - 4, rounds.length - SHOWN));
  const shown = rounds
    .map((round, n) => ({ ...round, n }))
    .filter(({ n }) => (n >= from && n < from + SHOWN - 1) || n === rounds.length - 1);
  return html`<ol class="programme" aria-label="The programme">
    ${shown.map(
      ({ kind, title, winner, n }) =>
        html`<li class=${classes(`team-${winner}`, { now: n === now, done: n < now })}>
          <span role="img" aria-label=${title}><${Emblem} kind=${kind} /></span>
        </li>`,
    )}
  </ol>`;
}

export function Billing({ board, rule, programme, minutes, first, call, offered }) {
  const numbers = rowCommands("number");
  const last = board.round === programme.length;
  return html`<div class="scene billing">
    <div class="tonight">
      <p>
        <b
          >${!board.round ? "One round" : last ? "The final" : `Round ${board.round} of ${programme.length}`}</b
        >
        ${board.round > 0 && `${countOf(minutes, "minute")} to go`}
      </p>
      ${board.round > 0 && html`<${Programme} rounds=${programme} now=${board.round - 1} />`}
    </div>
    <section class="bill card" key=${board.kind}>
      <${Emblem} kind=${board.kind} />
      <${Fit} class="bill-title"><h1>${board.title}</h1><//>
      <${Fit} class="bill-rule">${rule}<//>
    </section>
    <${Ledger} teams=${board.teams} />
    <div class=${classes(`call team-${first}`, { choosing: offered.length })}>
      <${Fit} class="called"><h2 class="headline">${call}</h2><//>
      ${offered.map(
        ({ title }, n) =>
          html`<${Press} command=${numbers[n]} class="offer card">
            <span class="number">${n + 1}</span><${Fit} as="span">${title}<//>
          <//>`,
      )}
    </div>
  </div>`;
}

export function Recap({ board, verdict, closing, summary }) {
  const { heading, finds, points, winner, call } = summary;
  const team = points ? winner : board.team;
  const prize = points && points[winner] - board.tally[winner];
  const mixed = finds.some((find) => find.team !== finds[0].team);
  return html`<div class="scene turn-recap night">
    <div class="standings">
      <${Fit} class="round-name"><h2 class="headline">${nameOf(board)}</h2><//>
      <${Ledger} teams=${board.teams} gains=${points ?? board.tally} winner=${winner} />
      <${Librarian} team=${team ?? 0} mood=${finds.length || points ? "cheer" : "glum"} />
    </div>
    <div class="report">
      <div class="top">
        <${Fit} class="verdict card team-${team}"><h1>${verdict}</h1><//>
        <${Closing} seconds=${closing} />
      </div>
      <section class="summary card">
        <${Fit} class="title"><h2>${heading}: ${countOf(finds.length, "word")}</h2><//>
        <${Fit} class="chips">
          ${finds.map(
            ({ word, team, worth, star }) =>
              html`<span class=${classes(`chip team-${team}`, { mixed, tile: star })}>
                ${word}${!mixed && html`<small>+${worth}</small>`}${star && html`<${Star} />`}
              </span>`,
          )}
          ${!finds.length && html`<span class="nothing">A perfectly silent library.</span>`}
        <//>
      </section>
      ${call && html`<${Fit} class="stall"><b>${call}</b><//>`}
      ${prize > 0 && html`<${Fit} class="prize"><${Star} /> ${board.teams[winner].name} get ${prize} more for winning<//>`}
    </div>
  </div>`;
}
