// Small signs, drawn in the colour and at the size of the text around them.
import { html } from "../html.js";

const MICROPHONE = "M12 4v7M5.5 11a6.5 6.5 0 0 0 13 0M12 18v3";
const PATHS = {
  tick: "M4.5 13l5 5L19.5 6.5",
  cross: "M6 6l12 12M18 6L6 18",
  question: "M7.5 8a4.5 4.5 0 1 1 7 3.7c-1.7 1.1-2.5 1.5-2.5 3M12 20.3v.1",
  repeat: "M19 13a7 7 0 1 1-3-6.5M17.5 2.5V8H12",
  bin: "M4 7h16M10 3.5h4M6.5 8l1 12h9l1-12",
  eye: "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0zM12 12v.1",
  onward: "M8.5 4.5L16 12l-7.5 7.5",
  equal: "M5 8.5h14M5 15.5h14",
  pause: "M8 5v14M16 5v14",
  flag: "M6 21V4l13 4.5L6 13",
  warning: "M12 4v9.5M12 20v.1",
  speaker: "M3.5 10v4H7l4.5 4V6L7 10zM17.5 6.5c3 3 3 8 0 11",
  phone: "M7 2.5h10v19H7zM12 17.5v.1",
  corners: "M3.5 9V4.5H9M15 4.5h5.5V9M20.5 15v4.5H15M9 19.5H3.5V15",
  microphone: MICROPHONE,
  deaf: `${MICROPHONE}M3 3l18 18`,
};

export function Icon({ name }) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}
