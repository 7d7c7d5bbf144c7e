// Really Loud Librarians: a turn, its recap, and the start of a round.
import { Star } from "/_static/art/pieces.js";
import { classes, countOf, html } from "/_static/html.js";
import { Clock, Closing, CountIn, isUrgent } from "/_static/parts/clock.js";
import { Fit } from "/_static/parts/fit.js";
import { Letters } from "./letters.js";
import { Paused } from "/_static/parts/paused.js";
import { Scores, Shelves, Tokens } from "./scores.js";
import { Track } from "./track.js";
import { toneOf, Verdict } from "/_static/parts/verdict.js";

const SLIPS = 4;
const ROOMY = 24; // with more words than this, a recap drops the distance of each

export function Turn({ scene, board, count, cause }) {
  const playing = scene === "playing";
  const hurry = isUrgent(board.clock) && !board.simulated;
  return html`<div class=${classes(`scene turn team-${board.team}`, { hurry })}>
    <${Race} board=${board} mood=${playing ? "shout" : "smile"} />
    <div class="top">
      <${Category} board=${board} />
      <${Clock} clock=${board.clock} frozen=${scene === "paused"} />
    </div>
    ${
      board.lit
        ? html`<${Letters} lit=${board.lit} chain=${board.chain} />
            ${playing ? html`<${Slips} board=${board} />` : html`<${CountIn} count=${count} />`}`
        : html`<${Paused} cause=${cause} />`
    }
  </div>`;
}

function Category({ board: { title, round, honour, simulated } }) {
  const notes = [
    `Round ${round}`,
    honour && "honour rules",
    simulated && "simulated team, speeded up",
  ];
  return html`<div class="category card">
    <p>${notes.filter(Boolean).join(" · ")}</p>
    <${Fit}><h1>${title}</h1><//>
  </div>`;
}

/** The left-hand side of a turn: the score, the track, the tokens and the gap. */
function Race({ board, mood, result, lit = board.lit }) {
  const { distance, laps, tokens, mark } = board;
  return html`<div class="race">
    <${Scores} ...${board} result=${result} />
    <${Track} ...${board} lit=${lit} faceDown=${!board.lit} mood=${mood}>
      <b class="distance" key=${distance}>${distance}</b>
      <span>${distance === 1 ? "space" : "spaces"}</span>
      ${laps > 0 && html`<span class="laps" key="lap ${laps}">${countOf(laps, "lap")}</span>`}
    <//>
    <${Tokens} count=${tokens} />
    <${Gap} mark=${mark} />
  </div>`;
}

function Gap({ mark }) {
  if (!mark) return html`<${Fit} class="gap first">Setting the mark<//>`;
  const { lead, distance, laps } = mark;
  return html`<${Fit} class="gap ${lead > 0 ? "ahead" : "behind"}">
    ${lead ? `${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}` : "Level!"}
    <small>${distance} to beat${laps > 0 && ` (${countOf(laps, "lap")})`}</small>
  <//>`;
}

/** The last words heard, newest on the left. */
export function Slips({ board: { words, simulated }, hint }) {
  if (!words.length) {
    return html`<p class="slips none">
      ${simulated ? "Your rival is thinking…" : (hint ?? "Shout answers that start with these letters!")}
    </p>`;
  }
  const last = words.slice(-SLIPS);
  return html`<ol class="slips" aria-label="Last words heard">
    ${last.map((word, n) => html`<${Slip} key=${word.index} place=${last.length - 1 - n} ...${word} />`)}
  </ol>`;
}

function Slip({ place, text, verdict, reason, spaces, tile, by }) {
  const doubtful = verdict === "doubtful";
  const counted = verdict === "accepted";
  return html`<li class="slip card ${toneOf(verdict)}" style=${{ "--place": place }}>
    <${Verdict} verdict=${verdict} />
    <${Fit} class="word">${doubtful ? html`<small>Did you say </small>${text}?` : text}<//>
    <${Fit} class="why">
      ${doubtful ? "Say it again!" : counted ? html`<b>+${spaces}</b>${tile && html`<${Star} />`} ${by || reason}` : reason}
    <//>
  </li>`;
}

export function TurnRecap({ board, verdict, closing, summary }) {
  const { counted, players, stall, round_result: result, picked } = summary;
  const team = result ? result.winner : board.team;
  const mood = team === board.team ? "cheer" : "glum";
  const chipsOf = ({ name, words, best_word: best }) =>
    counted
      .filter(({ by }) => by === name)
      .map(
        ({ text, spaces, tile }) =>
          html`<span class=${classes("chip", { tile })}>
            ${text}${counted.length <= ROOMY && html`<small>+${spaces}</small>`}${tile && html`<${Star} />`}
            ${text === best && words.length > 1 && html`<small class="best">best</small>`}
          </span>`,
      );
  // A name must not end one line while its words begin the next.
  const headed = (name, [first, ...rest]) =>
    first &&
    html`<span class="headed"><span class="chip holder">${name}</span>${first}</span>${rest}`;
  return html`<div class="scene turn-recap">
    <${Race} board=${board} lit=${null} mood=${mood} result=${result} />
    <div class="report">
      <div class="top">
        <${Fit} class="verdict card team-${team}"><h1>${verdict}</h1><//>
        <${Closing} seconds=${closing} />
      </div>
      <section class="summary card">
        <${Fit} class="title"><h2>${board.title}: ${countOf(counted.length, "word")}</h2><//>
        <${Fit} class="chips">
          ${players.map((player) => headed(player.name, chipsOf(player)))}
          ${players.length ? headed("Others", chipsOf({ name: "" })) : chipsOf({ name: "" })}
          ${!counted.length && html`<span class="nothing">A perfectly silent library.</span>`}
        <//>
      </section>
      ${
        stall &&
        html`<${Fit} class="stall">
          <p>
            Stuck for ${stall.seconds} seconds on ${[...stall.letters].join(", ")}. You could have
            shouted:
          </p>
          <b>${stall.answers.join(" · ")}</b>
        <//>`
      }
      ${picked.length > 0 && html`<${Fit} class="made-up">Picked for the next round: ${picked.join(", ")}<//>`}
    </div>
  </div>`;
}

export function NewRound({ board, tile }) {
  return html`<div class="scene new-round">
    <div class="standing">
      <h1 class="headline">Round ${board.round}</h1>
      <${Shelves} ...${board} />
    </div>
    <${Track} ...${board} chain=${board.start} newTile=${tile}>
      ${
        tile
          ? html`<b class="letter-tile">${tile}<${Star} /></b><span>new bonus<br />letter</span>`
          : html`<span>Every letter<br />is a bonus!</span>`
      }
    <//>
  </div>`;
}
