// A conversation's lines and its reply box, and the try-out chat.
import { dropDraft, keepDraft } from "./drafts.js";
import { bodyOf, complain, post } from "./forms.js";
import { refresh, whilePaused } from "./live.js";

const NEAR_THE_END = 80;
const LEAST_TYPING_MS = 500;
const isWide = matchMedia("(min-width: 861px)").matches;
const hasAKeyboard = matchMedia("(pointer: fine)").matches;
const one = (selector) => document.querySelector(selector);
const customersLines = () => [...document.querySelectorAll(".lines > .customer:not(.mine)")].map((line) => line.id);
const isAtTheEnd = (lines = one(".lines")) => lines.scrollHeight - lines.scrollTop - lines.clientHeight < NEAR_THE_END;
const unfolded = new WeakSet();
let wasAtTheEnd = true;
let seen = new Set(customersLines());

function toTheEnd() {
  one(".lines").scrollTop = one(".lines").scrollHeight;
}

// New lines are followed while the end is in view. Otherwise a button says how many came.
function followTheLines() {
  if (!one(".lines")) return;
  for (const reason of isWide ? document.querySelectorAll("details.reason") : []) {
    if (!unfolded.has(reason)) reason.open = true;
    unfolded.add(reason);
  }
  if (wasAtTheEnd) toTheEnd();
  countTheUnread();
}

function countTheUnread() {
  if (isAtTheEnd()) seen = new Set(customersLines());
  const unread = customersLines().filter((id) => !seen.has(id)).length;
  one("#unread").hidden = !unread;
  one("#unread").textContent = unread === 1 ? "↓ 1 mensagem nova" : `↓ ${unread} mensagens novas`;
}

function write(text) {
  const box = one("#reply");
  box.value = [box.value.trimEnd(), text].filter(Boolean).join("\n");
  keepDraft(box.form);
  box.focus();
}

// Taking a conversation puts the reply box in the place of a question's, so what was written there moves.
function moveTheAnswer({ detail: page }) {
  const answer = one("#asked textarea");
  if (!answer?.value || !one("#reply") || page.getElementById("asked")) return;
  dropDraft(answer.form);
  one("#asked").remove();
  write(answer.value);
}

function showTheFile(field) {
  if (field.files[0]?.size > field.dataset.largest) {
    complain(`O arquivo passa de ${field.dataset.largest / 2 ** 20} MB.`);
    field.value = "";
  }
  one("#chosen").hidden = !field.files.length;
  one("#chosen").textContent = `Tirar o anexo: ${field.files[0]?.name}`;
}

document.addEventListener("page:changing", () => (wasAtTheEnd = !one(".lines") || isAtTheEnd()));
document.addEventListener("page:changed", followTheLines);
document.addEventListener("page:changed", moveTheAnswer);
document.addEventListener("scroll", ({ target }) => target === one(".lines") && countTheUnread(), true);
document.addEventListener("change", ({ target }) => target.type === "file" && showTheFile(target));
document.addEventListener("reset", ({ target }) => target.querySelector("#chosen")?.setAttribute("hidden", ""));
document.addEventListener("submit", ({ target }) => target.matches(".composer") && toTheEnd());

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.id === "unread") toTheEnd();
  if (button?.id === "chosen") showTheFile(Object.assign(button.form.elements.file, { value: "" }));
  if (button?.dataset.insert) {
    one("#saved").open = false;
    write(button.dataset.insert);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.target.id !== "reply" || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  if (!hasAKeyboard && !event.ctrlKey) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});

// The try-out chat shows each message at once, and sends them in order.
let sending = Promise.resolve();
let unanswered = 0;

function addBubble(kind, text) {
  const line = Object.assign(document.createElement("li"), { className: kind });
  line.innerHTML = '<div class="bubbles"><div class="bubble"><p class="written"></p></div></div>';
  line.querySelector("p").textContent = text;
  one(".lines").append(line);
  toTheEnd();
}

async function say(action, body) {
  const pause = new Promise((resolve) => setTimeout(resolve, LEAST_TYPING_MS));
  const outcome = await post(action, body);
  if (!outcome?.isDone) {
    one("#message").value ||= body.get("text") ?? "";
    keepDraft(one("#message").form);
  }
  await pause;
  if (!--unanswered) await refresh(!outcome);
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (!form.matches(".chatting")) return;
  event.preventDefault();
  const [action, body] = [form.getAttribute("action"), bodyOf(form, button)];
  body.set("nonce", crypto.getRandomValues(new Uint32Array(4)).join("")); // "sim" may well be said twice
  form.reset();
  dropDraft(form);
  document.querySelectorAll(".typing, .options").forEach((element) => element.remove());
  if (body.has("text")) addBubble("customer mine", button?.name ? button.textContent : body.get("text"));
  addBubble("typing", "•••");
  one("#presence").textContent = "digitando…";
  unanswered++;
  const before = sending;
  sending = whilePaused(() => before.then(() => say(action, body)));
});

followTheLines();
