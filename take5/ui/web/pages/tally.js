// The sums and entries of a score sheet. Pure: pad.js shows them.
// An entry is [deal, seat, heads, the heads that were there]. A deal lists heads by seat, with null where there is no entry.

// The number in "12" or "5 + 2 + 1", null for no text, and NaN for anything else: "1 2" is unclear.
export function readHeads(text) {
  const terms = text.normalize("NFKC").split("+").map((term) => term.trim()).filter(Boolean);
  if (!terms.length) return null;
  return terms.every((term) => /^\d+$/.test(term)) ? terms.reduce((sum, term) => sum + Number(term), 0) : Number.NaN;
}

export function withTerm(text, heads) {
  return readHeads(text) ? `${text.trim().replace(/\+$/, "")}+${heads}` : String(heads);
}

export function withoutLastTerm(text) {
  return text.replace(/\+?[^+]*$/, "");
}

// A later entry replaces an earlier one, and one past the last deal starts the next.
export function withEntries(deals, entries, seats) {
  const lines = deals.map((line) => [...line]);
  for (const [deal, seat, heads] of entries) {
    if (deal === lines.length) lines.push(Array(seats).fill(null));
    if (lines[deal] && seat < seats) lines[deal][seat] = heads;
  }
  return lines;
}

// The seats that still have to enter this deal, going round the table from `first`.
export function awaited(line, left, first = 0) {
  const seats = line.map((_, step) => (first + step) % line.length);
  return seats.filter((seat) => line[seat] === null && !left.includes(seat));
}

// The entries in a stored text, which may be damaged.
export function readEntries(text) {
  try {
    return JSON.parse(text).filter((entry) => entry.length >= 3 && entry.slice(0, 3).every(Number.isInteger));
  } catch {
    return [];
  }
}
