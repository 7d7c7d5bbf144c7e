// Draws the latest view. Nothing else is remembered, so a reload loses nothing.
import { stayAwake } from "./frame/awake.js";
import { Choices } from "./frame/choices.js";
import { listenForDrops } from "./frame/drop.js";
import { FullScreen } from "./frame/full-screen.js";
import { listenToKeys } from "./frame/keys.js";
import { Hearing, showLevel } from "./frame/meter.js";
import { Notices, Question, Speech } from "./frame/notices.js";
import { html, render } from "./html.js";
import { connect } from "./link.js";
import { fitAll } from "./parts/fit.js";
import { offer } from "./parts/say.js";
import { sceneFor, themeOf } from "./scenes/index.js";

const NO_GAME = { choices: [], notices: [], hearing: { absent: true } };
const part = (id) => document.getElementById(id);
const stage = part("stage");

let latest = { ...NO_GAME, scene: "waiting" };
let arrived = 0;
let nextSecond;
let onScreen;

function draw() {
  const view = withClockNow(latest);
  const json = JSON.stringify(view);
  if (json === onScreen) return;
  onScreen = json;
  const Scene = sceneFor(view);
  offer(view);
  document.body.dataset.scene = view.scene;
  document.body.dataset.theme = themeOf(view);
  render(html`<${Scene} ...${view} />`, stage);
  const drawn = [...stage.querySelectorAll("[data-command]")].map((say) => say.dataset.command);
  // A question takes the place of the other choices, which can still be said.
  const choices = view.question
    ? html`<${Question} ...${view} />`
    : html`<${Choices} choices=${view.choices} drawn=${drawn} />`;
  render(choices, part("choices"));
  render(html`<${Notices} ...${view} />`, part("notices"));
  render(html`<${Speech} ...${view} />`, part("speech"));
  render(html`<${Hearing} ...${view} />`, part("hearing"));
  part("typing").placeholder = view.typing || "Or type here";
  fitAll();
}

/** The view with its clock run on to this moment, in whole seconds. Books the next second too. */
function withClockNow(view) {
  clearTimeout(nextSecond);
  const clock = view.board?.clock;
  if (!clock) return view;
  const run = clock.running ? (performance.now() - arrived) / 1000 : 0;
  const left = Math.max(0, clock.left - run);
  if (clock.running && left) nextSecond = setTimeout(draw, (left % 1 || 1) * 1000 + 5);
  return { ...view, board: { ...view.board, clock: { ...clock, left: Math.ceil(left) } } };
}

function show(view) {
  latest = view;
  arrived = performance.now();
  stayAwake(!view.hearing.absent);
  draw();
}

// Notices take room from the stage instead of covering it, so it is scaled to what is left.
new ResizeObserver(([{ contentRect: room }]) => {
  const scale = Math.min(room.width / stage.offsetWidth, room.height / stage.offsetHeight);
  stage.style.setProperty("--scale", scale);
}).observe(stage.parentElement);

addEventListener("resize", () => fitAll(true));
document.fonts.addEventListener("loadingdone", () => fitAll(true));
listenToKeys(part("typing"), () => latest);
listenForDrops(part("typing"));
render(html`<${FullScreen} />`, part("full-screen"));
draw();
connect({
  view: show,
  level: showLevel,
  lost: () => show({ ...NO_GAME, scene: latest.scene === "goodbye" ? "goodbye" : "gone" }),
});
