// A list that is dropped or pasted anywhere on the page, or chosen with the button, goes to the game.
import { html } from "../html.js";
import { fits } from "../parts/typed.js";

const BETWEEN_FILES_MS = 600; // the game takes them no faster
const MOST_FILES = 22; // enough for the game to say that there are too many
let sending = Promise.resolve();

function sendFiles(files) {
  for (const file of [...files].slice(0, MOST_FILES)) sending = sending.then(() => sendFile(file));
}

async function sendFile(file) {
  // A folder cannot be sent. With no body, the game still gets to say that nothing was found.
  const body = await file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => file,
      () => "",
    );
  // The game stops reading at its limit and says so on the screen, as it does if it has gone.
  const address = `/_list?${new URLSearchParams({ name: file.name })}`;
  await fetch(address, { method: "POST", body }).catch(() => {});
  await new Promise((resolve) => setTimeout(resolve, BETWEEN_FILES_MS));
}

/** Text comes first, since cells copied from a spreadsheet bring a picture of themselves too. */
function sendTransfer(transfer) {
  const text = transfer.getData("text/plain").trim();
  const named = [...transfer.files].some(({ name }) => text.includes(name));
  if (transfer.files.length && (named || !text)) sendFiles(transfer.files);
  else if (text) sendFiles([new File([transfer.getData("text/plain")], "Pasted text")]);
}

export function listenForDrops(box) {
  const hovering = (on) => document.body.classList.toggle("dropping", on);
  // Left to itself the browser would open the file in place of the game.
  addEventListener("dragover", (event) => {
    event.preventDefault();
    hovering(event.dataTransfer.types.includes("Files"));
  });
  addEventListener("dragleave", (event) => event.relatedTarget || hovering(false));
  addEventListener("drop", (event) => {
    event.preventDefault();
    hovering(false);
    if (event.dataTransfer.files.length) sendFiles(event.dataTransfer.files);
    else sendTransfer(event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text/plain").trim();
    const short = text && fits(box, text) && !/[\n\t]|[,;].*[,;]/.test(text);
    // A name or a word is for the typing box.
    if (short && !event.clipboardData.files.length) return box.focus();
    event.preventDefault();
    sendTransfer(event.clipboardData);
  });
}

export function FileButton() {
  const chosen = ({ target }) => {
    sendFiles(target.files);
    target.value = "";
    target.blur();
  };
  return html`<label class="file-button"
    >Drop or paste your own list here, <u>or choose a file</u>
    <input type="file" onChange=${chosen} />
  </label>`;
}
