// Where everyone sits, seen from above: with the laptop alone, and with a television.
import { html } from "/_static/html.js";

const INFORMANTS = [
  [38, 128, 20],
  [100, 138, 0],
  [162, 128, -20],
];

/** Their nose shows which way they face: up, unless turned. */
const Person = ({ x, y, turn, fill }) =>
  html`<g transform="translate(${x} ${y}) rotate(${turn})" stroke="#241a3d" stroke-width="2.5">
    <ellipse rx="22" ry="10" cy="3" fill=${fill} />
    <path d="M-5-9 0-18 5-9z" fill="#ffd9b0" /><circle r="11" fill="#ffd9b0" />
  </g>`;

function Plan({ television }) {
  const y = television ? 52 : 40;
  return html`<figure class="plan card">
    <svg viewBox="0 0 200 176" aria-hidden="true">
      <path d=${television ? "M50 24 6 150H194L150 24z" : "M48 40 6 150H194L92 40z"} fill="#fff0b8" />
      ${television && html`<rect x="44" y="4" width="112" height="22" rx="4" fill="#241a3d" /><text x="100" y="21" fill="#fff">TV</text>`}
      <path d="M48 ${y - 14}h44v10l7 14H41l7-14z" fill="#b9b2d6" stroke="#241a3d" stroke-width="2.5" />
      <path d="M48 ${y - 12}h44" stroke="#241a3d" stroke-width="7" />
      <text x="58" y=${y + 32}>laptop</text>
      <${Person} x="132" y=${y - (television ? 4 : 18)} turn="180" fill="#ff7a2f" />
      <text x="146" y=${y + (television ? 32 : 18)}>Decoder</text>
      ${INFORMANTS.map(([x, y, turn]) => html`<${Person} x=${x} y=${y} turn=${turn} fill="#6fb7ff" />`)}
      <text x="100" y="171">the rest, further off</text>
    </svg>
    <figcaption>${television ? "With a TV" : "Laptop alone"}</figcaption>
  </figure>`;
}

export const Seats = () =>
  html`<div class="plans" role="img" aria-label="The Decoder sits beside the laptop, with their back to every screen. The rest sit further off, facing it.">
    <${Plan} /><${Plan} television />
  </div>`;
