// The chain, with the categories still to come as books on a trolley.
import { Art, OnTheChain } from "/_games/night/parts.js";
import { classes, html, times } from "/_static/html.js";

export { wordChallenge as challenge } from "/_games/night/parts.js";

export const Emblem = () =>
  html`<${Art}>
    <rect x="22" y="22" width="15" height="42" rx="2" fill="#ff8ab5" />
    <rect x="37" y="12" width="16" height="52" rx="2" fill="#ffcb3d" />
    <rect
      x="64"
      y="22"
      width="15"
      height="42"
      rx="2"
      fill="#4fe0cf"
      transform="rotate(-16 70 64)"
    />
    <path d="M4 34h9v30" />
    <rect x="12" y="64" width="80" height="12" rx="3" fill="#c98a3c" />
    <circle cx="28" cy="85" r="8" fill="#fffdf7" /><circle cx="76" cy="85" r="8" fill="#fffdf7" />
  <//>`;

export function Turn(view) {
  const { clock, extra } = view.board;
  const { count, place, seconds } = extra;
  const left = Math.max(
    0,
    Math.min(clock.left, (place + 1) * seconds - clock.seconds + clock.left),
  );
  const trolley = html`<div
      class="trolley"
      role="img"
      aria-label="Category ${place + 1} of ${count}"
    >
      ${times(count, (n) => html`<i class=${classes("", { gone: n < place, out: n === place })}></i>`)}
    </div>
    <i
      class=${classes("shelf-life", { soon: left <= 3 })}
      style=${{ "--share": left / seconds }}
    ></i>`;
  return html`<${OnTheChain} ...${view} onCard=${trolley} />`;
}
