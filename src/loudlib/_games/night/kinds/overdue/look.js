// The chain, and then the steal, beside a loan slip of the words that are taken.
import { Art, Letters, OnTheChain, Shouting } from "/_games/night/parts.js";
import { html } from "/_static/html.js";
import { Fit } from "/_static/parts/fit.js";

export { wordChallenge as challenge } from "/_games/night/parts.js";

export const Emblem = () =>
  html`<${Art}>
    <path d="M40 56c2-14-8-18-8-31a18 18 0 0 1 36 0c0 13-10 17-8 31z" fill="#c98a3c" />
    <rect x="16" y="56" width="68" height="18" rx="4" fill="#ffcb3d" />
    <rect x="20" y="74" width="60" height="9" fill="#e8402f" />
    <path d="M12 95h76" stroke="#e8402f" stroke-width="6" stroke-dasharray="12 9" />
  <//>`;

export function Turn(view) {
  const { play, extra } = view.board;
  if (!extra) return html`<${OnTheChain} ...${view} />`;
  const side = html`<section class="loan card">
    <h2 class="stamp">Overdue!</h2>
    <p>${extra.taken.length ? "Already taken:" : "They took nothing with these letters."}</p>
    <${Fit} class="chips">${extra.taken.map((word) => html`<s class="chip missed">${word}</s>`)}<//>
    <b class="loot" key=${extra.stolen}>${extra.stolen} stolen</b>
  </section>`;
  return html`<${Shouting} ...${view} side=${side} hint="Each new word steals a point!">
    <${Letters} lit=${play.lit} />
  <//>`;
}
