import { Icon } from "../art/icons.js";
import { classes, html } from "../html.js";

const URGENT_SECONDS = 10;

export const isUrgent = (clock) => clock.running && clock.left <= URGENT_SECONDS;

export function Clock({ clock, frozen }) {
  const { left } = clock;
  const urgent = isUrgent(clock) || !left;
  // A new key each urgent second restarts the beat, with no animation running in between.
  return html`<div
    key=${urgent && !frozen ? left : "calm"}
    class=${classes("clock", { urgent: urgent && !frozen, frozen })}
    role="timer"
    aria-label="${left} seconds left${frozen ? ", stopped" : ""}"
  >
    <svg class="dial" viewBox="0 0 100 100" aria-hidden="true">
      <circle class="spent" cx="50" cy="50" r="43" />
      <circle
        class="to-go"
        cx="50"
        cy="50"
        r="43"
        pathLength="1"
        stroke-dasharray="${left / clock.seconds} 1"
      />
    </svg>
    <b class=${left > 99 ? "long" : ""}>${left}</b>
    ${frozen && html`<span class="stopped"><${Icon} name="pause" />stopped</span>`}
  </div>`;
}

export function CountIn({ count }) {
  return html`<div class="count-in">
    ${[3, 2, 1].map((n) => html`<b class=${n === count ? "now" : ""}>${n}</b>`)}
    <span>Deep breath…</span>
  </div>`;
}

/** The wait before a turn that would end the game is scored. */
export function Closing({ seconds }) {
  if (seconds == null) return null;
  return html`<p class="closing">Any objections? <b>${Math.max(0, seconds)}</b></p>`;
}
