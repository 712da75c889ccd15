// Sends a form without leaving the page, so that an error or a lost connection costs nothing that was typed.
import { draftOf, dropDraft, forgetWhatWasSeen, keepDraft } from "./drafts.js";
import { here, parse, refresh, signInAgain, whilePaused } from "./live.js";

const SECONDS_FOR_A_FORM = 120;
const NO_ANSWER = "O painel não respondeu. O que você escreveu continua aqui: tente de novo, que nada é feito duas vezes.";
const flash = document.getElementById("flash");
const underWay = new WeakSet();

export function complain(text) {
  flash.innerHTML = `<div class="notice bad" role="alert" tabindex="-1"><div></div>
    <button type="button" class="icon" data-dismiss aria-label="Fechar o aviso">✕</button></div>`;
  flash.querySelector(".notice div").textContent = text;
}

export function bodyOf(form, button) {
  const fields = new FormData(form, button);
  const files = [...fields].filter(([, value]) => value instanceof File);
  if (files.some(([, file]) => file.name)) return fields;
  files.forEach(([name]) => fields.delete(name));
  return new URLSearchParams(fields);
}

// Gives whether it was done and where to go, or nothing if the desk did not take it.
export async function post(action, body) {
  try {
    const signal = AbortSignal.timeout(SECONDS_FOR_A_FORM * 1000);
    const response = await fetch(action, { method: "POST", body, signal, headers: { "X-Balcao": "form" } });
    const header = (name) => response.headers.get(name);
    if (response.status === 204) return { isDone: header("X-Done") === "yes", to: header("Location") };
    if (response.status === 401) signInAgain();
    else if (header("Content-Disposition")) save(await response.blob(), header("Content-Disposition"));
    else complain(parse(await response.text()).getElementById("problem")?.textContent ?? NO_ANSWER);
  } catch {
    complain(NO_ANSWER);
  }
}

function save(file, disposition) {
  const download = decodeURIComponent(disposition.split("''")[1]);
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download }).click();
}

// What was written in a box after the text that went, while it was on its way, stays.
function clear(form, body) {
  const rests = [...form.querySelectorAll("textarea")].map((box) => {
    const sent = (body.get(box.name) ?? "").replaceAll("\r\n", "\n");
    return [box, box.defaultValue || !box.value.startsWith(sent) ? "" : box.value.slice(sent.length).trimStart()];
  });
  form.reset();
  dropDraft(form);
  for (const [box, rest] of rests.filter(([, rest]) => rest)) {
    box.value = rest;
    keepDraft(form);
  }
}

async function send(form, button) {
  keepDraft(form); // with the nonce that goes now, should no answer come
  const body = bodyOf(form, button);
  const outcome = await post(button?.getAttribute("formaction") ?? form.getAttribute("action"), body);
  if (!outcome) return;
  const typedIn = document.getElementById(body.get("form")) ?? form; // a confirmation answers for another form
  if (outcome.isDone) clear(typedIn, body);
  forgetWhatWasSeen(typedIn);
  if (outcome.to !== here()) {
    location.assign(outcome.to);
    return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  }
  await refresh();
  if (outcome.isDone && !draftOf(typedIn)) typedIn.reset();
  if (!outcome.isDone) flash.firstElementChild?.focus({ preventScroll: true });
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter: button } = event;
  if (form.matches(".leaving")) return sessionStorage.clear();
  if (form.method !== "post" || form.matches(".chatting")) return;
  event.preventDefault();
  const question = button?.dataset.confirm ?? form.dataset.confirm;
  if (underWay.has(form) || (question && !confirm(question))) return;
  underWay.add(form);
  form.setAttribute("aria-busy", "true");
  await whilePaused(() => send(form, button));
  underWay.delete(form);
  form.removeAttribute("aria-busy");
});

flash.addEventListener("click", ({ target }) => target.closest("[data-dismiss]") && flash.replaceChildren());
document.addEventListener("keydown", ({ key }) => key === "Escape" && flash.replaceChildren());

// A confirmation is of what the form had when it was sent.
document.addEventListener("input", ({ target }) => {
  const asked = flash.querySelector("[name=form]");
  if (asked && asked.value === target.form?.getAttribute("id")) flash.replaceChildren();
});
