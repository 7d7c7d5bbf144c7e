// Shout the Clue: the briefing, a round and its recap.
import { Icon } from "/_static/art/icons.js";
import { Librarian } from "/_static/art/characters.js";
import { classes, html } from "/_static/html.js";
import { Clock, Closing, CountIn, isUrgent } from "/_static/parts/clock.js";
import { Fiasco } from "./fiasco.js";
import { Fit } from "/_static/parts/fit.js";
import { Paused } from "/_static/parts/paused.js";
import { Verdict } from "/_static/parts/verdict.js";

export function Side({ name, difficult }) {
  return html`<p class="side">
    <span>${name}</span><small>${difficult ? "difficult" : "easy"}</small>
  </p>`;
}

function Informants({ informants, examples }) {
  const columns =
    informants.length <= (examples ? 3 : 4) ? informants.length : Math.ceil(informants.length / 2);
  return html`<ul
    class="informants"
    style=${{ "--columns": columns, "--rows": Math.ceil(informants.length / columns) }}
    aria-label="Informants"
  >
    ${informants.map(
      ({ name, constraints }) =>
        html`<li class="informant card">
          <${Fit} class="name">${name}<//>
          ${constraints.map(
            (tile) =>
              html`<${Fit} class=${classes("constraint", { difficult: tile.difficult })}>
                ${examples && html`<${Side} ...${tile} />`}
                <p class="rule">${tile.rule}</p>
                ${examples && html`<p class="example">${tile.example}</p>`}
              <//>`,
          )}
        </li>`,
    )}
  </ul>`;
}

export function Briefing({ board }) {
  return html`<div class="scene briefing">
    <${Fiasco} fiasco=${board.fiasco} />
    <div class="decoder">
      <${Librarian} team=${1} mood="blindfold" />
      <${Fit}>
        <h1 class="headline"><em>${board.decoder},</em> sit by the laptop!</h1>
      <//>
      <p>
        Round ${board.round} of ${board.rounds}. Face the room. The rest give clues, each by their
        own rule.
      </p>
    </div>
    <${Informants} informants=${board.informants} examples />
  </div>`;
}

export function Round({ scene, board, count, cause }) {
  const paused = scene === "paused";
  return html`<div class=${classes("scene round", { hurry: isUrgent(board.clock) })}>
    <${Fiasco} fiasco=${board.fiasco} />
    <div class="top">
      <${Fit} class="who"
        ><h1><em>${board.decoder}</em> is guessing</h1><//
      >
      <${Pile} cards=${board.cards} left=${board.left} />
    </div>
    ${paused ? html`<${Paused} cause=${cause} />` : html`<${WordCard} board=${board} count=${count} />`}
    <${Clock} clock=${board.clock} frozen=${paused} />
    <${Informants} informants=${board.informants} />
  </div>`;
}

function Pile({ cards, left }) {
  const icons = { guessed: "tick", struck: "cross" };
  return html`<div class="pile-left">
    ${cards.map((status) => html`<i class=${status}>${icons[status] && html`<${Icon} name=${icons[status]} />`}</i>`)}
    <b>${left} left</b>
  </div>`;
}

export const slipText = (by, decoder) =>
  by ? `A slip? ${by} said the word` : `I heard the word, but not on ${decoder}’s phone`;

function WordCard({ board, count }) {
  const { word, left, decoder, slip, same_root: root, half_heard: halfHeard } = board;
  if (count) return html`<div class="word-card card back"><${CountIn} count=${count} /></div>`;
  if (!word)
    return html`<div class="word-card card back">
      <p>${left ? "Time’s up!" : "That’s the lot!"}</p>
    </div>`;
  return html`<div class="word-card card" key=${word}>
    <${Fit} class="secret">${word}<//>
    ${
      (root || halfHeard || slip != null) &&
      html`<${Fit} class="flags" role="status">
        ${slip != null && html`<span class="root"><${Icon} name="warning" />${slipText(slip, decoder)}</span>`}
        ${root && html`<span class="root"><${Icon} name="warning" />Same root? I heard “${root}”</span>`}
        ${halfHeard && html`<span><${Icon} name="question" />Was that it? Say it again!</span>`}
      <//>`
    }
  </div>`;
}

export function RoundRecap({ board, verdict, closing, summary }) {
  const { guessed, missed, notches_after: after } = summary;
  const column = (title, words, sign, none) =>
    html`<section class="summary card">
      <h2><${Verdict} verdict=${sign} />${title}: ${words.length}</h2>
      <${Fit} class="chips">
        ${words.map((word) => html`<span class="chip ${sign}">${word}</span>`)}
        ${!words.length && html`<span class="nothing">${none}</span>`}
      <//>
    </section>`;
  return html`<div class="scene round-recap">
    <${Fiasco} fiasco=${board.fiasco} after=${after} />
    <div class="top">
      <${Librarian} team=${1} mood=${missed.length ? "glum" : "cheer"} />
      <${Fit}>
        <p>Round ${board.round} of ${board.rounds}: ${board.decoder}</p>
        <h1 class="headline">${verdict}</h1>
      <//>
      <${Closing} seconds=${closing} />
    </div>
    ${column("Guessed", guessed, "guessed", "Not a sausage.")}
    ${column("Missed", missed, "missed", "Not one!")}
  </div>`;
}
