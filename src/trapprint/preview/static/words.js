export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (number, noun, many = `${noun}s`) => `${number.toLocaleString("en")} ${number === 1 ? noun : many}`;
export const sentence = (text) => text && capital(text) + (/[.?!]$/.test(text) ? "" : ".");
export const classes = (...names) => names.filter(Boolean).join(" ");
