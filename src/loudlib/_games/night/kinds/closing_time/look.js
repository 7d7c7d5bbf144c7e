// The duel after dark, with the night's score hung on the door.
import { Turn as Duel } from "/_games/night/kinds/duel/look.js";
import { Art } from "/_games/night/parts.js";
import { STAR } from "/_static/art/pieces.js";
import { html } from "/_static/html.js";

export { wordChallenge as challenge } from "/_games/night/parts.js";

export const Emblem = () =>
  html`<${Art}>
    <path d="M52 7a43 43 0 1 0 41 56A36 36 0 0 1 52 7z" fill="#ffcb3d" />
    <path d="M22 54q6 7 13 1M38 76q8 3 14-2" />
    <polygon
      points=${STAR}
      transform="translate(76 26) scale(.38)"
      fill="#fffdf7"
      stroke-width="9"
    />
  <//>`;

export function Turn(view) {
  const [first, second] = view.board.teams;
  return html`<${Duel} ...${view}>
    <div class="moon"><${Emblem} /></div>
    <p class="door-sign card">Winner takes <b>the night</b>${first.score} to ${second.score}</p>
  <//>`;
}
