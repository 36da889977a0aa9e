// Files that are dropped or chosen, on their way to the server.

import { failure } from "./api.js";
import { store } from "./store.js";

export const hasFiles = (event) => event.dataTransfer.types.includes("Files");

async function within(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return /^(image|audio|video|font)\//.test(file.type) ? [] : [file];
  }
  const reader = entry.createReader();
  const files = [];
  for (;;) { // a reader gives a hundred at a time
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return files;
    for (const each of some) files.push(...await within(each));
  }
}

// Those inside a dropped folder too, apart from its pictures and sounds.
export async function dropped(event) {
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  const found = items.map((item) => (item.webkitGetAsEntry()?.isDirectory ? within(item.webkitGetAsEntry()) : item.getAsFile()));
  return (await Promise.all(found)).flat();
}

const encoded = (file) => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve({ name: file.name, content: reader.result.split("base64,")[1] ?? "" });
  reader.onerror = () => reject(file.name);
  reader.readAsDataURL(file);
});

// Gives `send` the files as the server takes them, and returns its answer or a failure.
export async function upload(files, send) {
  const most = store.forms.upload_mb;
  if (!files.length) return failure("there is no file in that to read");
  if (files.reduce((sum, file) => sum + file.size, 0) > most * 1e6) {
    return failure(`the page takes up to ${most} MB at a time`, "choose fewer files, or smaller ones");
  }
  return Promise.all(files.map(encoded)).then(send, (name) => failure(`${name} can’t be read`, "check that you may open it"));
}
