// The chance to pass each of a trap's rolls, by skill bonus.

import { Glyph, Panel } from "../parts.js";
import { html } from "../vendor/htm-preact.js";
import { capital, counted } from "../words.js";

const Line = ({ name, target, color, glyph, chances }) => html`
  <tr style=${{ "--own": color }}>
    <th scope="row"><${Glyph} of=${glyph} />${name}</th><td class="dc">${target}</td>
    ${chances.map(({ text, share }) => html`<td class=${share ? "chance" : "chance never"} style=${{ "--share": String(share) }}>${text}</td>`)}
  </tr>`;

export const Odds = ({ facts, tables }) => html`
  <${Panel} title="The odds" aside=${html`<span>exact for d20 + skill bonus, before any card is played</span>`}>
    <p id="facts" class="aside">${capital(facts.grade)}: up to ${counted(facts.path_limit, "Path")} for each Type, and the GM starts with ${counted(facts.gm_hand, "card")}.</p>
    <div id="odds" class="scrolls" tabindex="0" role="region" aria-label="The chance to pass, by skill bonus">
      <table>${tables.map(({ title, bonuses, lines }) => html`
        <tbody><tr class="heads">${[title, "DC", ...bonuses].map((text) => html`<th scope="col">${text}</th>`)}</tr>
          ${lines.map((line) => html`<${Line} ...${line} />`)}</tbody>`)}</table>
    </div>
  <//>`;
