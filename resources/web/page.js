"use strict";
const plain = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const search = document.querySelector("input");
if (search) {
  search.hidden = false;
  search.addEventListener("input", () => {
    const words = plain(search.value).split(/\s+/);
    for (const card of document.querySelectorAll("figure")) {
      const text = plain(card.querySelector("img").alt + " " + card.textContent);
      card.hidden = !words.every(word => text.includes(word));
    }
    for (const section of document.querySelectorAll("section"))
      section.hidden = !section.querySelector("figure:not([hidden])");
  });
}

const enlarged = document.querySelector("dialog");
function enlarge(event) {
  if (enlarged.open) {
    enlarged.close();
  } else if (event.target instanceof HTMLImageElement) {
    enlarged.replaceChildren(event.target.cloneNode());
    enlarged.showModal();
  }
}
document.addEventListener("click", enlarge);
document.addEventListener("keydown", event => event.key === "Enter" && enlarge(event));
