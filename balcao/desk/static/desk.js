// Every page can be read, and every form sent, without these scripts.
import "./alerts.js";
import "./forms.js";
import "./chat.js";
import { keepFresh } from "./live.js";

for (const current of document.querySelectorAll("nav [aria-current]")) {
  current.parentElement.scrollLeft = current.offsetLeft - (current.parentElement.clientWidth - current.clientWidth) / 2;
}
keepFresh();
