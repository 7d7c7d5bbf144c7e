// A field's limit is its `data-longest`, since `maxlength` cuts text without a word.

export function fits(field, text) {
  return [...text.trim().replace(/\s+/g, " ")].length <= Number(field.dataset.longest);
}

/** Whether its text may be sent. If not, the field says why and keeps it. */
export function checkLength(field) {
  if (fits(field, field.value)) return true;
  field.setCustomValidity(`That is too long: ${field.dataset.longest} characters at most.`);
  field.reportValidity();
  field.addEventListener("input", () => field.setCustomValidity(""), { once: true });
  return false;
}
