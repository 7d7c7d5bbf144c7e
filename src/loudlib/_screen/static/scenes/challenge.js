// The challenge, in either game: pick a word, then a ruling.
import { Icon } from "../art/icons.js";
import { classes, html } from "../html.js";
import { Clock } from "../parts/clock.js";
import { Fit } from "../parts/fit.js";
import { Bubble, Press, rowPhrases } from "../parts/say.js";
import { Track } from "../parts/track.js";
import { Verdict } from "../parts/verdict.js";

const ONE_COLUMN = 6;
const SIGNS = {
  let: "equal",
  strike: "cross",
  remove: "bin",
  deal: "bin",
  count: "tick",
  award: "tick",
};

/** The same sign marks a ruling's card and its pin on the track. */
function signOf({ phrase }, place) {
  const icon = SIGNS[phrase.split(" ")[0]];
  return icon ? html`<${Icon} name=${icon} />` : place + 1;
}

export function Challenge({ game, board, disputes, rulings, asking_letter: asking, pending }) {
  const thing = game === "clue" ? "card" : "word";
  const numbers = rowPhrases(/^number/);
  const other = numbers[disputes.findIndex((dispute) => !dispute.selected)];
  const playsOn = board.clock.left && board.left;
  const about =
    board.title ?? `${board.decoder}${playsOn ? ", keep your back turned!" : "’s round"}`;
  const columns = Math.min(3, Math.ceil(disputes.length / ONE_COLUMN)) || 1;
  return html`<div class="scene challenge ${game}">
    <div class="top">
      <h1 class="stamp">Challenge!</h1>
      <${Fit} class="about">${about}<//>
      <${Clock} clock=${board.clock} frozen />
    </div>
    <section class="disputes">
      <h2>Which ${thing}? ${other && html`<small>To change, say “${other}”</small>`}</h2>
      <div
        style=${{ "--columns": columns, "--rows": Math.max(4, Math.ceil(disputes.length / columns)) }}
      >
        ${disputes.map((dispute, n) => html`<${Dispute} key=${dispute.index} phrase=${numbers[n]} ...${dispute} />`)}
        ${!disputes.length && html`<p class="nothing">No ${thing}s yet.</p>`}
      </div>
    </section>
    <section class="rulings">
      <h2>
        ${pending ? "The room has spoken" : asking ? "What did it start with?" : "Say your ruling"}
      </h2>
      ${
        pending
          ? html`<${Pending} ...${pending} />`
          : html`<div>
              ${rulings.map((ruling, n) => html`<${Ruling} key=${ruling.phrase} sign=${signOf(ruling, n)} ...${ruling} />`)}
            </div>`
      }
    </section>
    ${board.track && html`<${Preview} board=${board} rulings=${rulings} pending=${pending} />`}
  </div>`;
}

function Dispute({ phrase, number, text, verdict, reason, counted, selected }) {
  const why =
    verdict === "accepted" && counted && !reason.startsWith("counted")
      ? `counted: ${reason}`
      : reason;
  return html`<${Press}
    phrase=${phrase}
    class=${classes("dispute card", { selected })}
    aria-pressed=${selected}
  >
    ${selected && html`<span class="pointer"><${Icon} name="onward" /></span>`}
    <b class="number">${number}</b>
    <${Fit}><b>${text}</b><small>${why}</small><//>
    <${Verdict} verdict=${verdict} />
  <//>`;
}

function Ruling({ phrase, label, outcome, sign }) {
  return html`<${Press} phrase=${phrase} class="ruling">
    <span class="pin-sign">${sign}</span>
    <${Bubble} phrase=${phrase} />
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

function Preview({ board, rulings, pending }) {
  const pins = rulings
    .map((ruling, n) => ({ chain: ruling.chain, name: ruling.phrase, sign: signOf(ruling, n) }))
    .filter((pin) => pin.chain != null);
  return html`<section class="preview">
    <h2>Where you would be</h2>
    <${Track}
      ...${board}
      chain=${pending?.chain ?? board.chain}
      pins=${pending ? [] : pins}
      mark=${null}
      faceDown
    />
  </section>`;
}
