// A browser goes full screen only on a click or a key, so this cannot be a speech bubble.
import { Icon } from "../art/icons.js";
import { html } from "../html.js";

const toggle = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

export function FullScreen({ labelled }) {
  if (!document.fullscreenEnabled) return null;
  return html`<button type="button" class="full-screen" title="Full screen" onClick=${toggle}>
    <${Icon} name="corners" />${labelled && "Full screen"}
  </button>`;
}
