// A card or a sheet, enlarged.

import { byId, showPictures } from "./dom.js";

let shown = null;

export function zoom(id, title, pictures) {
  shown = id;
  byId("zoom-pictures").replaceChildren();
  refreshZoom(id, title, pictures);
  byId("zoom").showModal();
}

export function refreshZoom(id, title, pictures) {
  if (id !== shown) return;
  byId("zoom-title").textContent = title;
  byId("zoom-pictures").classList.toggle("paper", pictures.some((picture) => picture.width > 140));
  showPictures(byId("zoom-pictures"), pictures, (index) => `${title}, picture ${index + 1}`);
}

byId("zoom").addEventListener("click", (event) => {
  if (event.target.tagName !== "IMG") byId("zoom").close();
});
