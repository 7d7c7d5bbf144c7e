// The challenge, in any game: pick a word, then a ruling.
import * as games from "/_games.js";
import { Icon } from "../art/icons.js";
import { classes, html } from "../html.js";
import { Clock } from "../parts/clock.js";
import { Fit } from "../parts/fit.js";
import { Bubble, Press, rowCommands } from "../parts/say.js";
import { Verdict } from "../parts/verdict.js";

const ONE_COLUMN = 6;
const ICONS = { stand: "equal", strike: "cross" };

export function Challenge({
  game,
  board,
  disputes,
  rulings: offered,
  asking_word: asking,
  pending,
  pending_seconds: seconds,
}) {
  const own = games[game].challenge;
  const { thing, about, icons, Preview } = typeof own === "function" ? own(board) : own;
  // The same sign marks a ruling's card and its place in the preview.
  const rulings = offered.map((ruling, n) => {
    const icon = { ...ICONS, ...icons }[ruling.command];
    return { ...ruling, sign: icon ? html`<${Icon} name=${icon} />` : n + 1 };
  });
  const numbers = rowCommands("number");
  const others = numbers.length > 1;
  const columns = Math.min(3, Math.ceil(disputes.length / ONE_COLUMN)) || 1;
  const crowded = columns > 1;
  const why = crowded && disputes.find((dispute) => dispute.selected)?.reason;
  return html`<div class="scene challenge ${game}">
    <div class="top">
      <h1 class="stamp">Challenge!</h1>
      <${Fit} class="about">${about(board)}<//>
      <${Clock} clock=${board.clock} frozen />
    </div>
    <section class=${classes("disputes", { crowded })}>
      <h2>Which ${thing}? ${others && html`<small>Say another to change</small>`}</h2>
      <div
        style=${{ "--columns": columns, "--rows": Math.max(4, Math.ceil(disputes.length / columns)) }}
      >
        ${disputes.map((dispute, n) => html`<${Dispute} key=${dispute.number} command=${numbers[n]} ...${dispute} />`)}
        ${!disputes.length && html`<p class="nothing">No ${thing}s yet.</p>`}
      </div>
      ${crowded && html`<${Fit} class="reason">${why}<//>`}
    </section>
    <section class="rulings">
      <h2>
        ${pending ? "The room has spoken" : asking ? "Say the word once more" : "Say your ruling"}
      </h2>
      ${
        pending
          ? html`<${Pending} ...${pending} seconds=${seconds} />`
          : html`<div>
              ${rulings.map((ruling) => html`<${Ruling} key=${ruling.command} ...${ruling} />`)}
            </div>`
      }
    </section>
    ${Preview && html`<${Preview} board=${board} rulings=${rulings} pending=${pending} />`}
  </div>`;
}

function Dispute({ command, number, text, verdict, reason, selected }) {
  return html`<${Press}
    command=${command}
    class=${classes("dispute card", { selected })}
    aria-pressed=${selected}
  >
    ${selected && html`<span class="pointer"><${Icon} name="onward" /></span>`}
    <b class="number">${number}</b>
    <${Fit}><b>${text}</b><small>${reason}</small><//>
    <${Verdict} verdict=${verdict} />
  <//>`;
}

function Ruling({ command, label, outcome, sign }) {
  return html`<${Press} command=${command} class="ruling">
    <span class="pin-sign">${sign}</span>
    <${Bubble} command=${command} />
    <${Fit}
      ><p>${label}</p>
      <b>${outcome}</b><//
    >
  <//>`;
}

function Pending({ phrase, label, outcome, seconds }) {
  return html`<div class="pending card" role="status">
    <${Fit}
      ><h3>${phrase}</h3>
      <p>${label}</p>
      <b>${outcome}</b><//
    >
    <div class="wait"><i style=${{ "--seconds": `${seconds}s` }}></i></div>
  </div>`;
}
