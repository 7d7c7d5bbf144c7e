// Shout the Clue: the briefing, a round and its recap.
import { Icon } from "/_static/art/icons.js";
import { Librarian } from "/_static/art/characters.js";
import { classes, html } from "/_static/html.js";
import { Clock, Closing, CountIn, isUrgent } from "/_static/parts/clock.js";
import { Fiasco } from "./fiasco.js";
import { Fit } from "/_static/parts/fit.js";
import { Paused } from "/_static/parts/paused.js";
import { Bubble, Press } from "/_static/parts/say.js";
import { Seats } from "./seats.js";
import { Stars } from "./stars.js";
import { Verdict } from "/_static/parts/verdict.js";

export function Side({ name, difficult }) {
  return html`<p class="side">
    <span>${name}</span><small>${difficult ? "difficult" : "easy"}</small>
  </p>`;
}

function Informants({ informants, examples }) {
  const columns = informants.length <= 4 ? informants.length : Math.ceil(informants.length / 2);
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
      <${Fit}>
        <h1 class="headline"><em>${board.decoder},</em> sit by the laptop!</h1>
        <p>Face the room, and say “ready” from there.</p>
        ${board.record && html`<p class="to-beat">To beat: ${board.record}</p>`}
      <//>
      <${Seats} />
    </div>
    <${Informants} informants=${board.informants} examples=${hasRoom(board)} />
  </div>`;
}

const hasRoom = ({ informants }) => informants.flatMap((each) => each.constraints).length <= 4;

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

/** What the Informants are told over the word, if anything. The Decoder is told none of it. */
export function flagOf({ decoder, slip, same_root: root, half_heard: waiting }) {
  if (waiting) {
    const who = slip ? `${slip} said it?` : "It came from further off.";
    return slip == null ? `Did ${decoder} say it?` : `A slip? ${who} If it was ${decoder}:`;
  }
  if (slip) return `A slip? ${slip} said the word`;
  if (slip != null) return `I heard the word, but not from ${decoder}`;
  return root && `Same root? I heard “${root}”`;
}

export const Forbidden = ({ words }) =>
  words.length > 0 &&
  html`<p class="forbidden"><${Icon} name="cross" />${words.join(" · ")}</p>`;

export function WordCard({ board, count }) {
  const { word, left, slip, half_heard: waiting } = board;
  if (count) return html`<div class="word-card card back"><${CountIn} count=${count} /></div>`;
  if (!word)
    return html`<div class="word-card card back">
      <p>${left ? "Time’s up!" : "That’s the lot!"}</p>
    </div>`;
  const flag = flagOf(board);
  const warning = !waiting || slip != null;
  return html`<div class="word-card card" key=${word}>
    <${Fit} class="secret">${word}<//>
    <${Fit} class="relatives"><${Forbidden} words=${board.forbidden} /><//>
    ${
      flag &&
      html`<${Fit} class="flags" role="status">
        <span class=${classes("heard-flag", { root: warning })}>
          <${Icon} name=${warning ? "warning" : "question"} />${flag}
        </span>
        ${waiting && html`<${Press} command="confirm_guess"><${Bubble} command="confirm_guess" text="yes!" /><//>`}
      <//>`
    }
  </div>`;
}

export function RoundRecap({ board, verdict, closing, summary }) {
  const { guessed, missed, notches_after: after, stars, next } = summary;
  const chips = (words, sign) =>
    words.map((word) => html`<span class="chip ${sign}"><${Verdict} verdict=${sign} />${word}</span>`);
  return html`<div class=${classes("scene round-recap", { last: !next })}>
    <${Fiasco} fiasco=${board.fiasco} after=${after} />
    <div class="top">
      <${Librarian} team=${1} mood=${missed.length ? "glum" : "cheer"} />
      <${Fit}>
        <p>Round ${board.round} of ${board.rounds}: ${board.decoder}</p>
        <h1 class="headline">${verdict}</h1>
      <//>
      <${Closing} seconds=${closing} />
    </div>
    <section class="summary card">
      <${Fit} class="chips">${chips(missed, "missed")}${chips(guessed, "guessed")}<//>
    </section>
    <${Stars} ...${stars} />
    ${
      next &&
      html`<${Fit} class="next-up">
          <h2 class="headline"><em>${next.decoder},</em> sit by the laptop!</h2>
          ${next.record && html`<p class="to-beat">To beat: ${next.record}</p>`}
        <//>
        <${Informants} informants=${next.informants} examples=${next.informants.length <= 4 && next.informants[0].constraints.length < 2} />`
    }
  </div>`;
}
