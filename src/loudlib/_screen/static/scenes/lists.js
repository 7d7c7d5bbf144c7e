// The host's own lists: a file's readings, what was read from it, the shelf, and a list on it.
import { FileButton } from "../frame/drop.js";
import { classes, countOf, html } from "../html.js";
import { Fit } from "../parts/fit.js";
import { Bubble, Press, Say } from "../parts/say.js";

const ACTIONS = [
  ...["add_answers", "read_again", "keep_both", "replace_list", "rename_list"],
  ...["list_for_kids", "list_not_for_kids", "put_list_away", "undo_change"],
];

const Top = ({ title, children }) =>
  html`<div class="top">
    <${Fit} class="headline"><h1>${title}</h1><//>
    <${Fit} class="source">${children}<//>
  </div>`;

const Rows = ({ rows }) =>
  rows.map(
    ({ command, text, note, state }, n) =>
      html`<${Press} command=${command} class="row ${state}" aria-pressed=${state === "struck"}>
        <span class="number">${n + 1}</span>
        <${Fit} as="span"><b>${text}</b>${note && html`<small>${note}</small>`}<//>
      <//>`,
  );

const Pages = ({ page, pages }) =>
  pages > 1 &&
  html`<div class="pages">
    <${Say} command="last_page" /><span>${page} of ${pages}</span><${Say} command="next_page" />
  </div>`;

function Contents({ rows, empty, refusal, doubts, notes = [], fate, ...view }) {
  const warnings = [
    ...(view.kept_from_children ? ["The children’s deck is on, and this list is not in it."] : []),
    ...doubts,
  ];
  const remarks = [
    ...(fate ? [html`<p class="fate">${fate}.</p>`] : []),
    ...warnings.map((text) => html`<p class="warning">${text}</p>`),
    ...notes.map((text) => html`<p>${text}</p>`),
  ];
  return html`<section class="card contents">
      ${rows.length
        ? html`<div class="rows"><${Rows} rows=${rows} /></div>`
        : html`<${Fit} class=${refusal ? "refusal" : "empty"}>${refusal || empty}<//>`}
      ${remarks.length > 0 && html`<${Fit} class="remarks">${remarks}<//>`}
    </section>
    <div class="actions">
      ${rows.length > 0 && html`<p>To strike one, say “number three”, or click it.</p>`}
      ${ACTIONS.map((command) => html`<${Say} key=${command} command=${command} />`)}
      <${Pages} ...${view} />
    </div>`;
}

const sizeOf = ({ count, kids }) => `${countOf(count, "answer")}${kids ? ", for children" : ""}`;
const ON_HONOUR = "No answers, so it is played on your honour.";

export const DroppedList = (view) =>
  html`<div class="scene lists one-list">
    <${Top} title=${view.title}>${sizeOf(view)}, from ${view.file}<//>
    <${Contents} ...${view} empty=${ON_HONOUR} />
  </div>`;

export const OwnList = (view) =>
  html`<div class=${classes("scene lists one-list", { adding: view.adding })}>
    <${Top} title=${view.title}>
      ${view.refusal
        ? "Drop a corrected file to replace it"
        : `${view.adding ? "Say answers to add. " : ""}${sizeOf(view)}`}
    <//>
    <${Contents} ...${view} empty=${view.adding ? "Say, type or paste some answers." : ON_HONOUR} />
  </div>`;

export const RefusedList = ({ file, refusal }) =>
  html`<div class="scene lists">
    <${Top} title="I can’t read that">${file}<//>
    <${Fit} class="card refusal">${refusal}<//>
  </div>`;

export function WhichReading({ file, doubts, grid, readings }) {
  const width = Math.max(1, ...grid.map(({ cells }) => cells.length));
  return html`<div class="scene lists which-reading">
    <${Top} title="Which is right?">${file}<//>
    <section class="card contents">
      <table>
        ${grid.map(
          ({ line, cells, doubt }) =>
            html`<tr class=${classes("line", { doubt })}>
              <th>${line}</th>
              ${Array.from({ length: width }, (_, n) => html`<td>${cells[n]}</td>`)}
            </tr>`,
        )}
      </table>
      <${Fit} class="remarks">${doubts.map((text) => html`<p class="warning">${text}</p>`)}<//>
    </section>
    <div class="readings">
      ${readings.map(
        ({ command, description, count, own, common, left_out: lacks }) =>
          html`<${Press} command=${command} class="card reading">
            <${Bubble} command=${command} />
            <${Fit} as="span" class="way">${description}: ${countOf(count, "answer")}<//>
            <${Fit} as="span" class="chips">
              ${own.map((name) => html`<span class="chip tile">${name}</span>`)}
              ${lacks.map((name) => html`<s class="chip missed">${name}</s>`)}
              ${common.map((name) => html`<span class="chip">${name}</span>`)}
              ${count > own.length + common.length && "…"}
            <//>
          <//>`,
      )}
    </div>
  </div>`;
}

export const Shelf = ({ rows, page, pages }) =>
  html`<div class="scene lists all-lists">
    <${Top} title="Your lists">${rows.length ? "Say a list’s name or number" : "None yet"}<//>
    <div class="rows"><${Rows} rows=${rows} /></div>
    <div class="foot"><${FileButton} /><${Pages} page=${page} pages=${pages} /></div>
  </div>`;
