// What was typed and not yet taken. It is kept in this tab, so it outlives a reload, a restart and a new login.
const PREFIX = `draft ${document.getElementById("counts").dataset.login} `;
const AS_FIRST_SEEN = ["nonce", "version"]; // so a repetition is known as one, and a colleague's edit is noticed

const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const nameOf = (field) => (isTick(field) ? `${field.name}=${field.value}` : field.name);
const isTyped = (field) => field.name && !["hidden", "password", "file", "submit", "button"].includes(field.type);
const keyOf = (form) => PREFIX + form.getAttribute("id");

export function isEdited(field) {
  if (isTick(field)) return field.checked !== field.defaultChecked;
  if (field.matches("select")) {
    return field.selectedIndex !== Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
  }
  return field.value !== field.defaultValue;
}

export function draftOf(form) {
  return form?.method === "post" ? JSON.parse(sessionStorage.getItem(keyOf(form))) : null;
}

export function holdsADraft(element) {
  return [element, ...element.querySelectorAll("form")].some((each) => each.matches("form") && draftOf(each));
}

export function keepDraft(form) {
  const typed = [...form.elements].filter((field) => isTyped(field) && isEdited(field));
  if (!typed.length) return dropDraft(form);
  const fields = [...typed, ...AS_FIRST_SEEN.map((name) => form.elements[name]).filter(Boolean)];
  const values = fields.map((field) => [nameOf(field), isTick(field) ? field.checked : field.value]);
  sessionStorage.setItem(keyOf(form), JSON.stringify(Object.fromEntries(values)));
}

export function dropDraft(form) {
  sessionStorage.removeItem(keyOf(form));
  form.querySelector(".draft")?.setAttribute("hidden", "");
}

// Once the desk has answered a form, its next page says which version stands.
export function forgetWhatWasSeen(form) {
  const draft = draftOf(form);
  AS_FIRST_SEEN.forEach((name) => delete draft?.[name]);
  if (draft) sessionStorage.setItem(keyOf(form), JSON.stringify(draft));
}

// A form that has just appeared is unfolded, and says that its text is a draft.
const known = new WeakSet();
export function restoreDrafts() {
  for (const form of document.forms) {
    const draft = draftOf(form);
    for (const field of draft ? form.elements : []) {
      const value = draft[nameOf(field)];
      const property = isTick(field) ? "checked" : "value";
      if (value !== undefined && field[property] !== value) field[property] = value;
    }
    if (draft && !known.has(form)) {
      form.closest("details")?.setAttribute("open", "");
      form.querySelector(".draft")?.removeAttribute("hidden");
    }
    known.add(form);
  }
}

document.addEventListener("input", ({ target }) => target.form?.method === "post" && keepDraft(target.form));
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-discard]")) return;
  dropDraft(target.form);
  location.reload();
});
restoreDrafts();
